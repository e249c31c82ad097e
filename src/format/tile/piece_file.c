/* Drawn pieces: a line NAME[=QUANTITY], its rows, then a blank line. */
#include "format/text/decode.h"
#include "format/text/drawing.h"
#include "format/tile/pieces.h"

typedef struct piece_reader {
    const char *file;
    text_lines lines;
    pool *owner;
    notes *summary;
    size_t total_cells;
} piece_reader;

static gw_status read_rows(piece_reader *self, text_span rows, uint64_t line, piece_entry *entry, gw_reason *why) {
    grid_point *cells = NULL;
    size_t area = 0, capacity = 0;
    int32_t mark = 0;
    TRY(drawing_restore(self->file, &rows, self->owner, self->summary, why));
    for (text_lines lines = {.rest = rows}; text_next_line(&lines);) {
        text_span rest = text_trim_end(lines.line);
        for (uint32_t column = 0; rest.size; column++) {
            int32_t character = text_take_character(&rest);
            if (character == '.' || character == ' ')
                continue;
            if (character == '\t' || (mark && character != mark))
                return FAIL_AT(why, GW_BAD_INPUT, self->file, line + lines.number, GW_CODE_PIECES,
                               "the piece %.80s is drawn with more than one mark; draw its cells as # and the rest as "
                               "dots, and put a blank line before the next piece",
                               entry->name);
            if (area == SHAPE_MOST_CELLS || ++self->total_cells > STOCK_MOST_CELLS)
                return FAIL_AT(why, GW_BAD_INPUT, self->file, line, GW_CODE_LIMIT,
                               "this is past the limit of %d cells in a piece, or %d in all; use a coarser grid",
                               SHAPE_MOST_CELLS, STOCK_MOST_CELLS);
            TRY_GROW(cells, capacity, area + 1, self->owner, why);
            cells[area++] = (grid_point){(uint32_t)lines.number, column};
            mark = character;
        }
    }
    bool is_connected = false;
    if (area) {
        entry->drawn = shape_from_cells(cells, (uint32_t)area);
        TRY(shape_is_connected(&entry->drawn, &is_connected, why));
    }
    if (!is_connected)
        return FAIL_AT(why, GW_BAD_INPUT, self->file, line, GW_CODE_PIECES, "the piece %.80s %s", entry->name,
                       area ? "is in several parts; join its cells by their sides"
                            : "has no cells; draw them as # on the lines right under its name");
    return GW_OK;
}

static gw_status read_piece(piece_reader *self, piece_list *pieces, gw_reason *why) {
    uint64_t line = self->lines.number;
    uint32_t known = pieces->names.count, number;
    text_span name, rows = {self->lines.rest.bytes, 0};
    piece_entry entry;
    TRY(piece_entry_parse(self->lines.line, self->file, line, &name, &entry, why));
    if (text_choice(name, "|") >= 0 || memchr(name.bytes, ',', name.size))
        return FAIL_AT(why, GW_BAD_INPUT, self->file, line, GW_CODE_PIECES,
                       "'%.*s' is not a name; start each piece with a line of letters or digits, with no comma",
                       SPAN_SHOWN(name));
    TRY(name_index_add(&pieces->names, name, self->owner, &number, why));
    if (number != known)
        return FAIL_AT(why, GW_BAD_INPUT, self->file, line, GW_CODE_PIECES, "a second piece is named %.*s; rename one",
                       SPAN_SHOWN(name));
    if (known == STOCK_MOST_KINDS)
        return FAIL_AT(why, GW_BAD_INPUT, self->file, line, GW_CODE_LIMIT,
                       "this is past the limit of %d pieces; use fewer", STOCK_MOST_KINDS);
    entry.name = pieces->names.names[number];
    while (text_next_line(&self->lines) && text_trim(self->lines.line).size)
        rows.size = (size_t)(self->lines.rest.bytes - rows.bytes);
    TRY(read_rows(self, rows, line, &entry, why));
    TRY_GROW(pieces->entries, pieces->capacity, known + 1, self->owner, why);
    pieces->entries[number] = entry;
    return GW_OK;
}

gw_status piece_file_read(const input *file, pool *owner, notes *summary, piece_list *pieces, gw_reason *why) {
    piece_reader self = {.file = file->name, .owner = owner, .summary = summary};
    TRY(decode_text(file, owner, summary, &self.lines.rest, why));
    while (text_next_line(&self.lines))
        if (text_trim(self.lines.line).size)
            TRY(read_piece(&self, pieces, why));
    if (!pieces->names.count)
        return FAIL_AT(why, GW_BAD_INPUT, file->name, 0, GW_CODE_PIECES,
                       "there are no pieces; give each a name, then its rows");
    return GW_OK;
}
