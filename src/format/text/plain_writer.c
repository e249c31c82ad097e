#include "format/text/plain_writer.h"

static bool is_tab_or_line_end(int32_t character) {
    return character >= '\t' && character <= '\r';
}

static bool is_control(int32_t character) {
    return character < ' ' || (character >= 0x7F && character < 0xA0);
}

void write_printable(writer *out, text_span text) {
    while (text.size) {
        const char *start = text.bytes;
        int32_t character = text_take_character(&text);
        size_t size = (size_t)(text.bytes - start);
        bool is_malformed = character == TEXT_REPLACEMENT_CHARACTER && size == 1;

        if (is_tab_or_line_end(character))
            write_byte(out, ' ');
        else if (is_control(character) || is_malformed)
            write_byte(out, '?');
        else
            memcpy(writer_claim(out, size), start, size);
    }
}

void write_padded(writer *out, const char *text, size_t width) {
    text_span span = text_of(text);
    write_printable(out, span);

    size_t used = text_width(span);
    if (used < width)
        write_repeated(out, ' ', width - used);
}
