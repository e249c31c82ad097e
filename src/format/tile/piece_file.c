/* Drawn pieces. Each is a line NAME[=QUANTITY], its rows, then a blank line:
 *
 *     hook=2
 *     ###
 *     #..
 *
 * A dot or a space is no cell. Any one other mark may stand for a piece's cells, and beside 1, 0 is no cell too. */
#include "format/text/decode.h"
#include "format/text/drawing.h"
#include "format/text/foreign.h"
#include "format/tile/pieces.h"

typedef struct piece_reader {
    const char *file;
    text_lines lines;
    pool *owner;
    notes *summary, *warnings;
    size_t total_cells; /* in all the pieces so far */
} piece_reader;

/* The piece that is being read. */
typedef struct piece_draft {
    const char *name;
    uint64_t name_line;
    bool is_spaced;
    int32_t mark; /* 0 until its first cell */
    grid_point *cells;
    size_t area, capacity;
} piece_draft;

/* A cell's row counts from 1, on the line under the name. */
static gw_status add_cell(piece_reader *self, piece_draft *draft, grid_point cell, int32_t mark, gw_reason *why) {
    if (mark == '\t' || (draft->mark && mark != draft->mark))
        return FAIL_AT(why, GW_BAD_INPUT, self->file, draft->name_line + cell.row, GW_CODE_PIECES,
                       "the piece %.80s is drawn with more than one mark; draw its cells as # and the rest as "
                       "dots, and put a blank line before the next piece",
                       draft->name);
    if (draft->area == SHAPE_MOST_CELLS || self->total_cells == STOCK_MOST_CELLS)
        return FAIL_AT(why, GW_BAD_INPUT, self->file, draft->name_line, GW_CODE_LIMIT,
                       "this is past the limit of %d cells in a piece, or %d in all; use a coarser grid",
                       SHAPE_MOST_CELLS, STOCK_MOST_CELLS);

    TRY_GROW(draft->cells, draft->capacity, draft->area + 1, self->owner, why);
    draft->cells[draft->area++] = cell;
    draft->mark = mark;
    self->total_cells++;
    return GW_OK;
}

static gw_status read_cells(piece_reader *self, text_span rows, piece_draft *draft, gw_reason *why) {
    TRY(drawing_restore(self->file, &rows, self->owner, self->summary, why));
    draft->is_spaced = drawing_is_spaced(rows);
    bool has_ones = text_has_byte(rows, '1');

    text_lines lines = {.rest = rows};
    while (text_next_line(&lines)) {
        text_span rest = text_trim_end(lines.line);
        for (uint32_t column = 0; rest.size; column++) {
            int32_t mark = text_take_character(&rest);
            bool is_no_cell = mark == '.' || mark == ' ' || (mark == '0' && has_ones);
            if (!is_no_cell)
                TRY(add_cell(self, draft, (grid_point){(uint32_t)lines.number, column}, mark, why));
        }
    }
    return GW_OK;
}

static gw_status make_shape(const piece_reader *self, piece_draft *draft, shape *drawn, gw_reason *why) {
    if (!draft->area)
        return FAIL_AT(why, GW_BAD_INPUT, self->file, draft->name_line, GW_CODE_PIECES,
                       "the piece %.80s has no cells; draw them as # on the lines right under its name", draft->name);

    *drawn = shape_from_cells(draft->cells, (uint32_t)draft->area);
    bool is_connected = false;
    TRY(shape_is_connected(drawn, &is_connected, why));
    if (!is_connected)
        return FAIL_AT(why, GW_BAD_INPUT, self->file, draft->name_line, GW_CODE_PIECES,
                       "the piece %.80s is in several parts; %s", draft->name,
                       draft->is_spaced ? "a space is no cell, so draw it with none between its cells"
                                        : "join its cells by their sides");
    return GW_OK;
}

static bool is_blank(text_span line) {
    return text_trim(line).size == 0;
}

/* Takes the lines up to the next blank one, and drops that. */
static text_span take_rows(text_lines *lines) {
    text_span rows = {lines->rest.bytes, 0};
    while (text_next_line(lines) && !is_blank(lines->line))
        rows.size = (size_t)(lines->rest.bytes - rows.bytes);
    return rows;
}

/* The name must be new, and one that --pieces can give. */
static gw_status add_name(piece_reader *self, text_span name, piece_list *pieces, uint32_t *number, gw_reason *why) {
    uint64_t line = self->lines.number;

    /* text_choice sees only letters and digits, so a name without any matches the empty choice. */
    bool has_letter_or_digit = text_choice(name, "|") < 0;
    if (!has_letter_or_digit || memchr(name.bytes, ',', name.size))
        return FAIL_AT(why, GW_BAD_INPUT, self->file, line, GW_CODE_PIECES,
                       "'%.*s' is not a name; start each piece with a line of letters or digits, with no comma",
                       SPAN_SHOWN(name));

    uint32_t count_before = pieces->names.count;
    TRY(name_index_add(&pieces->names, name, self->owner, number, why));
    if (*number != count_before)
        return FAIL_AT(why, GW_BAD_INPUT, self->file, line, GW_CODE_PIECES, "a second piece is named %.*s; rename one",
                       SPAN_SHOWN(name));
    if (count_before == STOCK_MOST_KINDS)
        return FAIL_AT(why, GW_BAD_INPUT, self->file, line, GW_CODE_LIMIT,
                       "this is past the limit of %d pieces; use fewer", STOCK_MOST_KINDS);
    return GW_OK;
}

/* A piece whose name was left out loses its first row to it. */
static void warn_if_name_is_row(const piece_reader *self, const piece_draft *draft) {
    text_span name = text_of(draft->name);
    if (text_length(name) < 2)
        return;

    while (name.size) {
        int32_t mark = text_take_character(&name);
        if (mark != draft->mark && mark != '.' && !(mark == '0' && draft->mark == '1'))
            return;
    }
    note(self->warnings,
         "%s, line %" PRIu64 ": '%.80s' was taken as a piece's name. If it is its first row, put a name above it.",
         self->file, draft->name_line, draft->name);
}

/* Starts with the piece's name as the current line. */
static gw_status read_piece(piece_reader *self, piece_list *pieces, gw_reason *why) {
    uint64_t name_line = self->lines.number;
    text_span name;
    piece_entry entry;
    TRY(piece_entry_parse(self->lines.line, self->file, name_line, &name, &entry, why));

    uint32_t number;
    TRY(add_name(self, name, pieces, &number, why));
    entry.name = pieces->names.names[number];

    text_span rows = take_rows(&self->lines);
    piece_draft draft = {.name = entry.name, .name_line = name_line};
    TRY(read_cells(self, rows, &draft, why));
    TRY(make_shape(self, &draft, &entry.drawn, why));
    warn_if_name_is_row(self, &draft);

    TRY_GROW(pieces->entries, pieces->capacity, number + 1, self->owner, why);
    pieces->entries[number] = entry;
    return GW_OK;
}

static gw_status read_pieces(piece_reader *self, piece_list *pieces, gw_reason *why) {
    while (text_next_line(&self->lines))
        if (!is_blank(self->lines.line))
            TRY(read_piece(self, pieces, why));

    if (!pieces->names.count)
        return FAIL_AT(why, GW_BAD_INPUT, self->file, 0, GW_CODE_PIECES,
                       "there are no pieces; give each a name, then its rows");
    return GW_OK;
}

gw_status piece_file_read(const input *file, const read_context *context, piece_list *pieces, gw_reason *why) {
    piece_reader self = {
        .file = file->name,
        .owner = context->owner,
        .summary = context->summary,
        .warnings = context->warnings,
    };
    TRY(decode_text(file, context, &self.lines.rest, why));
    return foreign_explain(file, read_pieces(&self, pieces, why), why);
}
