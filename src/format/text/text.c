/* Taking text apart, and measuring it. The rest of text.h is in text_compare.c and text_number.c. */
#include "format/text/text.h"

#include <utf8proc.h>

enum { MOST_CHARACTER_BYTES = 4 };

enum {
    NO_BREAK_SPACE = 0xA0, /* the first character after ASCII and the control characters that follow it */
    ZERO_WIDTH_SPACE = 0x200B,
    LEFT_TO_RIGHT_MARK = 0x200E,
    RIGHT_TO_LEFT_MARK = 0x200F,
    WORD_JOINER = 0x2060,
    BYTE_ORDER_MARK = 0xFEFF
};

int32_t text_take_beyond_ascii(text_span *text) {
    int32_t character;
    utf8proc_ssize_t available = (utf8proc_ssize_t)MIN(text->size, MOST_CHARACTER_BYTES);
    utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)text->bytes, available, &character);
    if (size <= 0) {
        *text = text_after(*text, 1);
        return TEXT_REPLACEMENT_CHARACTER;
    }

    *text = text_after(*text, (size_t)size);
    return character;
}

text_span text_take_until(text_span *text, char separator) {
    text_span whole = *text;
    const char *found = memchr(whole.bytes, separator, whole.size);
    if (!found) {
        *text = text_after(whole, whole.size);
        return whole;
    }

    size_t size = (size_t)(found - whole.bytes);
    *text = text_after(whole, size + 1);
    return text_first(whole, size);
}

const char *text_find(text_span text, text_span part) {
    assert(part.size > 0);

    while (text.size >= part.size) {
        size_t possible_starts = text.size - part.size + 1;
        const char *start = memchr(text.bytes, part.bytes[0], possible_starts);
        if (!start)
            return NULL;
        if (memcmp(start, part.bytes, part.size) == 0)
            return start;

        text = text_after(text, (size_t)(start - text.bytes) + 1);
    }
    return NULL;
}

uint64_t text_line_at(text_span text, size_t offset) {
    assert(offset <= text.size);

    uint64_t line = 1;
    for (size_t i = 0; i < offset; i++)
        if (text.bytes[i] == '\n')
            line++;
    return line;
}

static bool has_no_width(int32_t character) {
    return character == ZERO_WIDTH_SPACE || character == LEFT_TO_RIGHT_MARK || character == RIGHT_TO_LEFT_MARK ||
           character == WORD_JOINER || character == BYTE_ORDER_MARK;
}

bool text_is_space(int32_t character) {
    if (character < 0x80)
        return character == ' ' || (character >= '\t' && character <= '\r');

    utf8proc_category_t category = utf8proc_category(character);
    bool is_separator = category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP;
    return is_separator || has_no_width(character);
}

bool text_is_letter(int32_t character) {
    if (character < 0x80)
        return text_is_ascii_letter(character);

    utf8proc_category_t category = utf8proc_category(character);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

text_span text_trim_start(text_span text) {
    text_span rest = text;
    while (rest.size && text_is_space(text_take_character(&rest)))
        text = rest;
    return text;
}

static text_span skip_word(text_span text) {
    text_span rest = text;
    while (rest.size && !text_is_space(text_take_character(&rest)))
        text = rest;
    return text;
}

text_span text_take_word(text_span *text) {
    text_span start = text_trim_start(*text);
    *text = skip_word(start);
    return text_before(start, *text);
}

static size_t start_of_last_character(text_span text) {
    size_t start = text.size - 1;
    while (start > 0 && text.size - start < MOST_CHARACTER_BYTES && text_continues_character(text.bytes[start]))
        start--;
    return start;
}

text_span text_trim_end(text_span text) {
    while (text.size) {
        size_t start = start_of_last_character(text);
        text_span rest = text_after(text, start);
        int32_t character = text_take_character(&rest);

        /* If bytes are left over, the text ends in malformed ones, which are not spaces. */
        if (!text_is_space(character) || rest.size)
            break;
        text.size = start;
    }
    return text;
}

text_span text_trim(text_span text) {
    return text_trim_end(text_trim_start(text));
}

bool text_is_ascii(text_span text) {
    unsigned char all_bits = 0;
    for (size_t i = 0; i < text.size; i++)
        all_bits |= (unsigned char)text.bytes[i];
    return all_bits < 0x80;
}

size_t text_length(text_span text) {
    size_t length = 0;
    while (text.size) {
        text_take_character(&text);
        length++;
    }
    return length;
}

/* A control character takes a column too, because it is shown as a visible stand-in. */
static size_t character_width(int32_t character) {
    if (character < NO_BREAK_SPACE)
        return 1;
    return (size_t)utf8proc_charwidth(character);
}

size_t text_width(text_span text) {
    size_t width = 0;
    while (text.size)
        width += character_width(text_take_character(&text));
    return width;
}

text_span text_clip(text_span text, size_t width) {
    text_span rest = text;
    size_t used = 0;
    while (rest.size) {
        text_span after = rest;
        used += character_width(text_take_character(&after));
        if (used > width)
            break;
        rest = after;
    }
    return text_before(text, rest);
}
