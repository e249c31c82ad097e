#include "base/printable.h"

#include <stdbool.h>

static bool is_between(unsigned byte, unsigned least, unsigned most) {
    return byte >= least && byte <= most;
}

static bool is_continuation(unsigned byte) {
    return is_between(byte, 0x80, 0xBF);
}

/* After four of the leading bytes, only some continuation bytes make a character. */
static bool may_follow(unsigned lead, unsigned second) {
    switch (lead) {
    case 0xE0: /* the others would be overlong forms */
        return is_between(second, 0xA0, 0xBF);
    case 0xED: /* the others would be surrogates */
        return is_between(second, 0x80, 0x9F);
    case 0xF0: /* the others would be overlong forms */
        return is_between(second, 0x90, 0xBF);
    case 0xF4: /* the others would lie past U+10FFFF */
        return is_between(second, 0x80, 0x8F);
    default:
        return is_continuation(second);
    }
}

size_t utf8_character_size(const char *text) {
    const unsigned char *bytes = (const unsigned char *)text;
    unsigned lead = bytes[0];
    if (lead < 0x80)
        return 1;

    /* The 0 that ends the text is no continuation byte, so nothing is read past it. */
    if (!is_between(lead, 0xC2, 0xF4) || !may_follow(lead, bytes[1]))
        return 0;
    if (lead < 0xE0)
        return 2;

    if (!is_continuation(bytes[2]))
        return 0;
    if (lead < 0xF0)
        return 3;

    return is_continuation(bytes[3]) ? 4 : 0;
}

/* C0, DEL, C1, and the marks that reverse the text after them. */
static bool is_control(const unsigned char *bytes, size_t size) {
    if (size == 1)
        return bytes[0] < 0x20 || bytes[0] == 0x7F;
    if (size == 2)
        return bytes[0] == 0xC2 && bytes[1] < 0xA0;
    if (bytes[0] != 0xE2)
        return false;

    bool is_override = bytes[1] == 0x80 && is_between(bytes[2], 0xAA, 0xAE); /* U+202A to U+202E */
    bool is_isolate = bytes[1] == 0x81 && is_between(bytes[2], 0xA6, 0xA9);  /* U+2066 to U+2069 */
    return is_override || is_isolate;
}

void make_printable(char *text) {
    char *kept = text;
    while (*text) {
        size_t size = utf8_character_size(text);
        if (size == 0) {
            *kept++ = '?';
            text++;
        } else if (is_control((const unsigned char *)text, size)) {
            bool is_blank = *text == '\t' || *text == '\n' || *text == '\r';
            *kept++ = is_blank ? ' ' : '?';
            text += size;
        } else {
            for (size_t i = 0; i < size; i++)
                *kept++ = *text++;
        }
    }
    *kept = '\0';
}
