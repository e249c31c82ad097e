/* The first line names the items: the *primary* ones, which must be covered, then "|" and the *secondary* ones, which
 * may be. Each other line is an *option*, one way to lay a piece. For a row of three cells, with one domino and at most
 * one monomino:
 *
 *     domino 1,1 1,2 1,3 | monomino
 *     domino 1,1 1,2
 *     monomino 1,1
 *     ...
 *
 * A primary item may have a *multiplicity* before its name, as Knuth's DLX3 reads: 3|domino is used three times, and
 * 0:2|domino up to twice.
 *
 * With --partial the cells are secondary. Every option needs a primary item, so then all the pieces are primary, and
 * one that is used at most once has an option of its own that covers no cell. */
#include "format/tile/dlx.h"

#include <string.h>

enum { MOST_NAME = 8 }; /* characters in an item's name */
enum { CELLS_BETWEEN_POLLS = 256 };

/* A kind of piece is an item only if its quantity says something that the cells do not. */
static bool needs_item(const tile_problem *problem, const tile_kind *kind) {
    if (problem->partial)
        return true;

    bool area_ensures_least = problem->stock.kind_count == 1 && kind->least * kind->area <= problem->free_count;
    bool least_matters = kind->least > 0 && !area_ensures_least;
    bool most_matters = kind->most < problem->free_count / kind->area;
    return least_matters || most_matters;
}

/* Plain DLX text can say "once" and "at most once". */
static bool needs_multiplicity(const tile_kind *kind) {
    return kind->most > 1;
}

static bool is_primary(const tile_problem *problem, const tile_kind *kind) {
    return problem->partial || kind->least > 0 || needs_multiplicity(kind);
}

gw_status dlx_accepts(const tile_problem *problem, gw_reason *why) {
    for (uint32_t k = 0; k < problem->stock.kind_count; k++) {
        const tile_kind *kind = &problem->stock.kinds[k];
        if (needs_item(problem, kind) && kind->least > INT32_MAX)
            return FAIL(why, GW_BAD_INPUT, GW_CODE_EXPORT,
                        "DLX text can ask for at most %d of a piece, but %.80s has more; give it fewer", INT32_MAX,
                        kind->name);
    }
    return GW_OK;
}

/* Writes lines of words, with a space between each two. */
typedef struct dlx_writer {
    const tile_problem *problem;
    writer *out;
    bool is_in_line;
} dlx_writer;

static void start_word(dlx_writer *self) {
    if (self->is_in_line)
        write_byte(self->out, ' ');
    self->is_in_line = true;
}

static void end_line(dlx_writer *self) {
    write_byte(self->out, '\n');
    self->is_in_line = false;
}

/* A kind whose own name will not do goes by its number. */
static void write_name(dlx_writer *self, uint32_t k) {
    const char *name = self->problem->stock.kinds[k].name;
    size_t plain_length = strspn(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789");
    bool is_usable = name[plain_length] == '\0' && plain_length <= MOST_NAME;

    if (is_usable)
        write_text(self->out, name);
    else
        write_format(self->out, "_%" PRIu32, k + 1);
}

static void write_kind(dlx_writer *self, uint32_t k) {
    start_word(self);
    write_name(self, k);
}

/* An upper limit is cut down to what the region has the area for. */
static void declare_kind(dlx_writer *self, uint32_t k) {
    const tile_kind *kind = &self->problem->stock.kinds[k];
    uint64_t has_area_for = MAX(self->problem->free_count / kind->area, 1);
    uint64_t most = MAX(MIN(kind->most, has_area_for), kind->least);

    start_word(self);
    if (needs_multiplicity(kind) && kind->least == most)
        write_format(self->out, "%" PRIu64 "|", most);
    else if (needs_multiplicity(kind))
        write_format(self->out, "%" PRIu64 ":%" PRIu64 "|", kind->least, most);
    write_name(self, k);
}

/* A cell is ROW,COLUMN, or where that is too long, its index in hexadecimal. */
static void write_cell(dlx_writer *self, uint32_t cell) {
    uint32_t row = cell / self->problem->width;
    uint32_t column = cell % self->problem->width;
    char name[32];
    int length = snprintf(name, sizeof name, "%" PRIu32 ",%" PRIu32, row + 1, column + 1);
    if (length > MOST_NAME)
        snprintf(name, sizeof name, "@%" PRIx32, cell);

    start_word(self);
    write_text(self->out, name);
}

static void write_free_cells(dlx_writer *self) {
    for (uint32_t cell = 0; cell < tile_map_size(self->problem); cell++)
        if (self->problem->map[cell] == TILE_FREE)
            write_cell(self, cell);
}

static void write_bar(dlx_writer *self) {
    start_word(self);
    write_byte(self->out, '|');
}

static void write_items_of_full_tiling(dlx_writer *self) {
    const tile_stock *stock = &self->problem->stock;
    for (uint32_t k = 0; k < stock->kind_count; k++)
        if (is_primary(self->problem, &stock->kinds[k]) && needs_item(self->problem, &stock->kinds[k]))
            declare_kind(self, k);
    write_free_cells(self);

    bool has_bar = false;
    for (uint32_t k = 0; k < stock->kind_count; k++) {
        if (is_primary(self->problem, &stock->kinds[k]) || !needs_item(self->problem, &stock->kinds[k]))
            continue;

        if (!has_bar)
            write_bar(self);
        has_bar = true;
        write_kind(self, k);
    }
    end_line(self);
}

static void write_items_of_partial_tiling(dlx_writer *self) {
    for (uint32_t k = 0; k < self->problem->stock.kind_count; k++)
        declare_kind(self, k);

    if (self->problem->free_count > 0)
        write_bar(self);
    write_free_cells(self);
    end_line(self);
}

static void write_options_to_leave_out(dlx_writer *self) {
    const tile_stock *stock = &self->problem->stock;
    for (uint32_t k = 0; k < stock->kind_count; k++) {
        if (stock->kinds[k].least == 0 && !needs_multiplicity(&stock->kinds[k])) {
            write_kind(self, k);
            end_line(self);
        }
    }
}

static void write_option(dlx_writer *self, tile_piece piece) {
    const tile_problem *problem = self->problem;
    uint32_t k = problem->stock.forms[piece.form].kind;
    const tile_kind *kind = &problem->stock.kinds[k];

    if (needs_item(problem, kind))
        write_kind(self, k);
    for (uint32_t i = 0; i < kind->area; i++)
        write_cell(self, tile_piece_cell(problem, piece, i));
    end_line(self);
}

gw_status dlx_write(const tile_problem *problem, budget *limits, writer *out, gw_reason *why) {
    dlx_writer self = {.problem = problem, .out = out};
    if (problem->partial) {
        write_items_of_partial_tiling(&self);
        write_options_to_leave_out(&self);
    } else {
        write_items_of_full_tiling(&self);
    }

    for (uint32_t cell = 0; cell < tile_map_size(problem) && !writer_failed(out); cell++) {
        for (uint32_t form = 0; form < problem->stock.form_count; form++) {
            tile_piece piece = {.cell = cell, .form = form};
            if (tile_piece_fits(problem, piece))
                write_option(&self, piece);
        }

        if (cell % CELLS_BETWEEN_POLLS == 0)
            TRY(budget_poll_cancel(limits, why));
    }
    return GW_OK;
}
