#include "format/text/plain_writer.h"

void write_printable(writer *out, text_span text) {
    while (text.size) {
        const char *start = text.bytes;
        int32_t character = text_take_character(&text);
        size_t size = (size_t)(text.bytes - start);
        if (character >= '\t' && character <= '\r')
            write_byte(out, ' ');
        else if (character < ' ' || (character >= 0x7F && character < 0xA0) || (character == 0xFFFD && size == 1))
            write_byte(out, '?');
        else
            memcpy(writer_claim(out, size), start, size);
    }
}

void write_padded(writer *out, const char *text, size_t width) {
    size_t used = text_width(text_of(text));
    write_printable(out, text_of(text));
    write_repeated(out, ' ', width - MIN(width, used));
}
