#include "format/xlsx/cell_text.h"

#include <stdlib.h>

#include "format/text/decode.h"

enum { ESCAPE_SIZE = sizeof "_x000D_" - 1 };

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

/* XML cannot hold control characters, so a workbook spells a carriage return _x000D_. Returns the ASCII character that
 * the text starts by spelling so, or 0. */
static char escaped_character(text_span text) {
    if (text.size < ESCAPE_SIZE || !text_starts_with(text, "_x00"))
        return 0;

    const char *last = text.bytes + ESCAPE_SIZE - 1;
    if (*last != '_')
        return 0;

    char *end;
    unsigned long code = strtoul(text.bytes + strlen("_x"), &end, 16);
    if (end != last || code >= 0x80)
        return 0;
    return (char)code;
}

/* In place. Returns the new size. */
static size_t undo_escapes(char *bytes, size_t size) {
    size_t kept = 0;
    for (text_span rest = {bytes, size}; rest.size;) {
        char escaped = escaped_character(rest);
        if (escaped) {
            bytes[kept++] = escaped;
            rest = text_after(rest, ESCAPE_SIZE);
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

    *text = (text_span){self->bytes, undo_escapes(self->bytes, self->size)};
    self->size = 0;
    if (text_is_ascii(*text) && !text_has_byte(*text, '\r'))
        return GW_OK;

    /* expat gives UTF-8, but its accents and line ends may still need tidying. */
    input cell = {.name = self->book->file, .bytes = text->bytes, .size = text->size};
    notes unused = {0};
    gw_status status = decode_text(&cell, &self->book->scratch, &unused, text, why);
    notes_free(&unused);
    return status;
}
