#include "draw/markup.h"

#define REPLACEMENT_CHARACTER "\xEF\xBF\xBD"

static bool is_markup(int32_t character) {
    return character == '<' || character == '>' || character == '&' || character == '"' || character == '\'';
}

static bool is_control(int32_t character) {
    return character < ' ' || (character >= 0x7F && character < 0xA0);
}

/* A malformed byte is read as U+FFFD, and must not be copied as it is. XML has no place for U+FFFE and U+FFFF. */
static bool needs_replacing(int32_t character) {
    return character >= 0xFFFD && character <= 0xFFFF;
}

void write_escaped(writer *out, text_span text) {
    while (text.size) {
        const char *start = text.bytes;
        int32_t character = text_take_character(&text);

        if (is_markup(character))
            write_format(out, "&#%d;", (int)character);
        else if (is_control(character))
            write_byte(out, ' ');
        else if (needs_replacing(character))
            write_text(out, REPLACEMENT_CHARACTER);
        else
            write_bytes(out, start, (size_t)(text.bytes - start));
    }
}

void write_element(writer *out, const char *tag, const char *text) {
    write_format(out, "<%s>", tag);
    if (text)
        write_escaped(out, text_of(text));
    write_format(out, "</%s>", tag);
}
