#include "base/printable.h"

#include <stdbool.h>

size_t utf8_character_size(const char *text) {
    const unsigned char *bytes = (const unsigned char *)text;
    unsigned lead = bytes[0];
    if (lead < 0x80)
        return 1;
    if (lead < 0xC2 || lead > 0xF4)
        return 0;
    /* The second byte's range rules out overlong forms, surrogates and what lies past U+10FFFF. */
    unsigned least = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    unsigned most = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    if (bytes[1] < least || bytes[1] > most)
        return 0;
    size_t size = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    for (size_t i = 2; i < size; i++)
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
    return size;
}

/* C0, DEL, C1, and the marks that reverse the text after them (U+202A to U+202E, U+2066 to U+2069). */
static bool is_control(const unsigned char *bytes, size_t size) {
    if (size == 1)
        return bytes[0] < 0x20 || bytes[0] == 0x7F;
    if (size == 2)
        return bytes[0] == 0xC2 && bytes[1] < 0xA0;
    return bytes[0] == 0xE2 && ((bytes[1] == 0x80 && bytes[2] >= 0xAA && bytes[2] <= 0xAE) ||
                                (bytes[1] == 0x81 && bytes[2] >= 0xA6 && bytes[2] <= 0xA9));
}

void make_printable(char *text) {
    char *kept = text;
    while (*text) {
        size_t size = utf8_character_size(text);
        if (size && !is_control((const unsigned char *)text, size)) {
            while (size--)
                *kept++ = *text++;
            continue;
        }
        *kept++ = *text == '\t' || *text == '\n' || *text == '\r' ? ' ' : '?';
        text += size ? size : 1;
    }
    *kept = '\0';
}
