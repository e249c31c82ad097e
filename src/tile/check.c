/* The checker. It knows only the problem and the letters: each connected patch of one letter must be a form from the
 * stock, the map must be kept, and the quantities must hold. */
#include <string.h>

#include "tile/answer.h"

#define AT_CELL "row %" PRIu32 ", column %" PRIu32

static gw_status refuse_cell(const tile_answer *self, size_t cell, gw_reason *why) {
    const tile_problem *problem = self->problem;
    uint32_t row = (uint32_t)(cell / problem->width), column = (uint32_t)(cell % problem->width);
    char given = problem->map[cell], shown = self->letters[cell];
    if (given == TILE_NO_CELL)
        reason_set(why, GW_INVALID, GW_CODE_OUTSIDE,
                   AT_CELL " is not part of the region, but has '%c'; write '.' there", row + 1, column + 1, shown);
    else if (given != TILE_FREE)
        reason_set(why, GW_INVALID, GW_CODE_MOVED,
                   AT_CELL " belongs to the piece %c that was already laid, but has '%c'", row + 1, column + 1, given,
                   shown);
    else if (shown == TILE_FREE || (shown == TILE_NO_CELL && !problem->partial))
        reason_set(why, GW_INVALID, GW_CODE_UNCOVERED, AT_CELL " is not covered; every cell must be", row + 1,
                   column + 1);
    else
        reason_set(why, GW_INVALID, GW_CODE_GARBLED, AT_CELL " has '%c', where %s belongs", row + 1, column + 1, shown,
                   problem->partial ? "a letter or '-'" : "a letter");
    reason_add_cell(why, row, column);
    return GW_INVALID;
}

static bool keeps_map(const tile_problem *problem, char given, char shown) {
    return given == TILE_FREE ? tile_is_letter(shown) || (problem->partial && shown == TILE_FREE) : shown == given;
}

/* Names the first cell that goes against the map, and lists the others too. */
static gw_status check_cells(const tile_answer *self, gw_reason *why) {
    const tile_problem *problem = self->problem;
    gw_status status = GW_OK;
    for (size_t cell = 0, size = tile_map_size(problem); cell < size; cell++) {
        if (keeps_map(problem, problem->map[cell], self->letters[cell]))
            continue;
        if (status == GW_OK)
            status = refuse_cell(self, cell, why);
        else
            reason_add_cell(why, cell / problem->width, cell % problem->width);
    }
    return status;
}

static uint32_t take_if_alike(tile_answer *self, uint32_t area, uint32_t row, uint32_t column, char letter) {
    size_t cell = (size_t)row * self->problem->width + column;
    if (self->letters[cell] != letter || self->seen[cell])
        return area;
    self->seen[cell] = true;
    self->patch[area] = (grid_point){row, column};
    return area + 1;
}

/* Gathers the patch that has this cell, and returns its area. It stops once the patch is far too large for a piece. */
static uint32_t gather_patch(tile_answer *self, uint32_t row, uint32_t column) {
    uint32_t height = self->problem->height, width = self->problem->width;
    char letter = self->letters[(size_t)row * width + column];
    uint32_t area = take_if_alike(self, 0, row, column, letter);
    for (uint32_t next = 0; next < area && area < self->largest_area + GW_REASON_CELLS; next++) {
        grid_point at = self->patch[next];
        if (at.column + 1 < width)
            area = take_if_alike(self, area, at.row, at.column + 1, letter);
        if (at.row + 1 < height)
            area = take_if_alike(self, area, at.row + 1, at.column, letter);
        if (at.column > 0)
            area = take_if_alike(self, area, at.row, at.column - 1, letter);
        if (at.row > 0)
            area = take_if_alike(self, area, at.row - 1, at.column, letter);
    }
    return area;
}

/* The patch's first cell is its first in reading order. A form that starts there on free cells of the same letter is
 * inside the patch, since forms are connected; with the same area, it is the patch. */
static bool is_patch(const tile_answer *self, tile_piece piece, uint32_t area, uint32_t left) {
    const tile_problem *problem = self->problem;
    const shape *form = &problem->stock.forms[piece.form].shape;
    if (form->area != area || left + form->cells[0].column != self->patch[0].column ||
        left + form->width > problem->width || self->patch[0].row + form->height > problem->height)
        return false;
    for (uint32_t i = 0; i < area; i++) {
        uint32_t cell = tile_piece_cell(problem, piece, i);
        if (self->letters[cell] != self->letters[piece.cell] || problem->map[cell] != TILE_FREE)
            return false;
    }
    return true;
}

static tile_piece identify_patch(const tile_answer *self, uint32_t area) {
    grid_point first = self->patch[0];
    uint32_t left = first.column;
    uint64_t probe = 0;
    for (uint32_t i = 1; i < area; i++)
        left = MIN(left, self->patch[i].column);
    for (uint32_t i = 0; i < area; i++)
        probe += shape_hash_cell(self->patch[i].row - first.row, self->patch[i].column - left);
    tile_piece piece = {.cell = first.row * self->problem->width + first.column};
    do
        piece.form = stock_next_form(&self->problem->stock, &probe);
    while (piece.form != STOCK_NO_FORM && !is_patch(self, piece, area, left));
    return piece;
}

/* Says so if the patch is a piece that lies in a way that was forbidden. This scrambles the patch. */
static bool explain_motion(tile_answer *self, uint32_t area, gw_reason *why) {
    const tile_stock *stock = &self->problem->stock;
    shape moved = shape_from_cells(self->patch, area);
    for (unsigned step = 1; step < MOTION_COUNT; step++) {
        /* Mirroring and transposing by turns passes through all eight positions, every other one turned over. */
        moved = shape_moved(&moved, step % 2 ? MOTION_REVERSES_COLUMNS : MOTION_TRANSPOSES, self->patch);
        uint32_t form = stock_find_form(stock, &moved);
        if (form == STOCK_NO_FORM)
            continue;
        bool flipped = step % 2 && !stock->flips && stock->rotates;
        reason_append(why, "%s %s", stock->kinds[stock->forms[form].kind].name,
                      flipped        ? "turned over, but pieces may not be"
                      : stock->flips ? "rotated, but pieces may not be"
                                     : "rotated or turned over, but pieces may be neither");
        return true;
    }
    return false;
}

static gw_status refuse_patch(tile_answer *self, uint32_t area, gw_reason *why) {
    const tile_problem *problem = self->problem;
    grid_point first = self->patch[0];
    bool joins_laid_piece = false;
    reason_set(why, GW_INVALID, GW_CODE_SHAPE, "the patch of %c at " AT_CELL " is ",
               self->letters[(size_t)first.row * problem->width + first.column], first.row + 1, first.column + 1);
    for (uint32_t i = 0; i < area; i++) {
        reason_add_cell(why, self->patch[i].row, self->patch[i].column);
        joins_laid_piece |= !tile_is_free(problem, self->patch[i].row, self->patch[i].column);
    }
    if (joins_laid_piece)
        reason_append(why, "joined to a piece that was already laid; pieces that touch need different letters");
    else if (area > self->largest_area)
        reason_append(why,
                      "too large, with %s%" PRIu32 " cells, as no piece has more than %" PRIu32
                      "; pieces that touch need different letters",
                      area >= self->largest_area + GW_REASON_CELLS ? "at least " : "", area, self->largest_area);
    else if (!explain_motion(self, area, why))
        reason_append(why, "not the shape of any piece in the stock (it has %" PRIu32 " cell%s)", area, PLURAL(area));
    return GW_INVALID;
}

static gw_status find_pieces(tile_answer *self, gw_reason *why) {
    const tile_problem *problem = self->problem;
    size_t cell = 0;
    for (uint32_t row = 0; row < problem->height; row++)
        for (uint32_t column = 0; column < problem->width; column++, cell++) {
            if (self->seen[cell] || problem->map[cell] != TILE_FREE || self->letters[cell] == TILE_FREE)
                continue;
            uint32_t area = gather_patch(self, row, column);
            tile_piece piece = identify_patch(self, area);
            if (piece.form == STOCK_NO_FORM)
                return refuse_patch(self, area, why);
            self->found.pieces[self->found.count++] = piece;
            self->uses[problem->stock.forms[piece.form].kind]++;
        }
    return GW_OK;
}

static gw_status refuse_quantity(const tile_answer *self, uint32_t k, gw_reason *why) {
    const tile_problem *problem = self->problem;
    const tile_kind *kind = &problem->stock.kinds[k];
    bool too_many = self->uses[k] > kind->most;
    reason_set(why, GW_INVALID, GW_CODE_QUANTITY, "%s is used %" PRIu64 " time%s, but the stock %s %" PRIu64,
               kind->name, self->uses[k], PLURAL(self->uses[k]), too_many ? "has only" : "asks for",
               too_many ? kind->most : kind->least);
    for (size_t i = 0; i < self->found.count; i++) {
        tile_piece piece = self->found.pieces[i];
        for (uint32_t j = 0; problem->stock.forms[piece.form].kind == k && j < kind->area; j++) {
            uint32_t cell = tile_piece_cell(problem, piece, j);
            reason_add_cell(why, cell / problem->width, cell % problem->width);
        }
    }
    return GW_INVALID;
}

gw_status tile_answer_check(tile_answer *self, gw_reason *why) {
    const tile_stock *stock = &self->problem->stock;
    self->found.count = 0;
    memset(self->seen, 0, tile_map_size(self->problem) * sizeof *self->seen);
    memset(self->uses, 0, stock->kind_count * sizeof *self->uses);
    TRY(check_cells(self, why));
    TRY(find_pieces(self, why));
    for (uint32_t k = 0; k < stock->kind_count; k++)
        if (self->uses[k] > stock->kinds[k].most)
            return refuse_quantity(self, k, why);
    for (uint32_t k = 0; k < stock->kind_count; k++)
        if (self->uses[k] < stock->kinds[k].least)
            return refuse_quantity(self, k, why);
    return GW_OK;
}
