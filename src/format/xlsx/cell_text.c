#include "format/xlsx/cell_text.h"

#include <stdlib.h>
#include <utf8proc.h>

#include "format/text/tidy.h"

enum { ESCAPE_SIZE = sizeof "_x000D_" - 1, ESCAPE_DIGITS = 4 };

/* How UTF-16 spells the characters from U+10000 on. */
enum { FIRST_HIGH_SURROGATE = 0xD800, FIRST_LOW_SURROGATE = 0xDC00, SURROGATES_OF_A_KIND = 0x400 };
enum { FIRST_PAIRED = 0x10000 };

void cell_text_open(cell_text *self, const char *element) {
    if (strcmp(element, "rPh") == 0)
        self->in_reading_aid = true;

    bool holds_text = strcmp(element, "t") == 0 || strcmp(element, "v") == 0;
    self->in_text = holds_text && !self->in_reading_aid;
}

void cell_text_close(cell_text *self, const char *element) {
    if (strcmp(element, "rPh") == 0)
        self->in_reading_aid = false;
    self->in_text = false;
}

gw_status cell_text_add(cell_text *self, text_span text, gw_reason *why) {
    if (!self->in_text)
        return GW_OK;
    if (self->size + text.size > SHEET_MOST_CELL_BYTES)
        return FAIL_AT(why, GW_BAD_INPUT, self->book->file, 0, GW_CODE_LIMIT,
                       "a cell is past the limit of %d bytes; shorten it", SHEET_MOST_CELL_BYTES);

    TRY_GROW(self->bytes, self->capacity, self->size + text.size, &self->book->scratch, why);
    memcpy(self->bytes + self->size, text.bytes, text.size);
    self->size += text.size;
    return GW_OK;
}

/* The UTF-16 unit that the text starts by spelling as _x00E9_, or 0. */
static int32_t escaped_unit(text_span text) {
    if (text.size < ESCAPE_SIZE || !text_starts_with(text, "_x") || text.bytes[ESCAPE_SIZE - 1] != '_')
        return 0;

    const char *digits = text.bytes + strlen("_x");
    if (strspn(digits, "0123456789ABCDEFabcdef") != ESCAPE_DIGITS)
        return 0;
    return (int32_t)strtol(digits, NULL, 16);
}

/* Takes the character that the text starts by spelling, in one escape or in a pair. With none, it returns 0. */
static int32_t take_escaped(text_span *text) {
    int32_t unit = escaped_unit(*text);
    if (!unit)
        return 0;

    text_span rest = text_after(*text, ESCAPE_SIZE);
    if (utf8proc_codepoint_valid(unit)) {
        *text = rest;
        return unit;
    }

    int32_t high = unit - FIRST_HIGH_SURROGATE;
    int32_t low = escaped_unit(rest) - FIRST_LOW_SURROGATE;
    if (high >= SURROGATES_OF_A_KIND || low < 0 || low >= SURROGATES_OF_A_KIND)
        return 0;

    *text = text_after(rest, ESCAPE_SIZE);
    return FIRST_PAIRED + high * SURROGATES_OF_A_KIND + low;
}

size_t cell_text_unescape(char *bytes, size_t size) {
    size_t kept = 0;
    for (text_span rest = {bytes, size}; rest.size;) {
        int32_t escaped = take_escaped(&rest);
        if (escaped) {
            kept += (size_t)utf8proc_encode_char(escaped, (uint8_t *)bytes + kept);
        } else {
            bytes[kept++] = *rest.bytes;
            rest = text_after(rest, 1);
        }
    }
    return kept;
}

gw_status cell_text_take(cell_text *self, text_span *text, gw_reason *why) {
    if (!self->size) {
        *text = text_of("");
        return GW_OK;
    }

    *text = (text_span){self->bytes, cell_text_unescape(self->bytes, self->size)};
    self->size = 0;
    return tidy_text(text, &self->book->scratch, why);
}
