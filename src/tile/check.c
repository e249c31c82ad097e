/* The checker. It knows only the problem and the letters: the map must be kept, each connected patch of one letter must
 * be a form from the stock, and the quantities must hold. */
#include <string.h>

#include "grid/neighbours.h"
#include "tile/answer.h"
#include "tile/check_reasons.h"

/* It has no branch, so that a loop over the cells can use vectors. */
static inline bool keeps_map(bool partial, char given, char shown) {
    bool may_fill_free_cell = tile_is_letter(shown) | (partial & (shown == TILE_FREE));
    return ((given == TILE_FREE) & may_fill_free_cell) | ((given != TILE_FREE) & (shown == given));
}

static bool keeps_whole_map(const tile_problem *problem, const char *letters) {
    uint8_t is_kept = true;
    for (size_t cell = 0; cell < tile_map_size(problem); cell++)
        is_kept &= keeps_map(problem->partial, problem->map[cell], letters[cell]);
    return is_kept;
}

/* Names the first cell that goes against the map, and lists the others too. */
static gw_status check_cells(const tile_answer *self, gw_reason *why) {
    const tile_problem *problem = self->problem;
    size_t size = tile_map_size(problem);
    if (keeps_whole_map(problem, self->letters))
        return GW_OK;

    gw_status status = GW_OK;
    for (size_t cell = 0; cell < size; cell++) {
        if (keeps_map(problem->partial, problem->map[cell], self->letters[cell]))
            continue;

        if (status == GW_OK)
            status = tile_explain_cell(self, cell, why);
        else
            reason_add_cell(why, cell / problem->width, cell % problem->width);
    }
    return status;
}

/* Gathers the patch that has this cell, and returns its area. It stops once the patch is far too large for a piece. */
static uint32_t gather_patch(tile_answer *self, grid_point start) {
    /* This is the order in which a reason lists the cells of a wrong patch. */
    static const grid_side sides[SQUARE_SIDES] = {SIDE_RIGHT, SIDE_DOWN, SIDE_LEFT, SIDE_UP};

    uint32_t height = self->problem->height;
    uint32_t width = self->problem->width;
    uint32_t cutoff = tile_patch_cutoff(self);
    const char *letters = self->letters;
    bool *seen = self->seen;
    grid_point *patch = self->patch;

    size_t start_cell = (size_t)start.row * width + start.column;
    char letter = letters[start_cell];
    seen[start_cell] = true;
    patch[0] = start;
    uint32_t area = 1;

    for (uint32_t next = 0; next < area && area < cutoff; next++) {
        grid_point at = patch[next];

#pragma GCC unroll 4
        for (unsigned i = 0; i < SQUARE_SIDES; i++) {
            /* A step back from row or column 0 wraps round, and so is out of range too. */
            grid_step step = square_steps[sides[i]];
            uint32_t row = at.row + (uint32_t)step.down;
            uint32_t column = at.column + (uint32_t)step.across;
            bool is_inside = step.across ? column < width : row < height;
            if (!is_inside)
                continue;

            size_t cell = (size_t)row * width + column;
            if (letters[cell] == letter && !seen[cell]) {
                seen[cell] = true;
                patch[area++] = (grid_point){row, column};
            }
        }
    }
    return area;
}

/* Is this piece the patch, whose leftmost column is `left`?
 *
 * The patch's first cell is its first in reading order. A form that starts there on free cells of the same letter is
 * inside the patch, since forms are connected; with the same area, it is the patch. */
static bool is_patch(const tile_answer *self, tile_piece piece, uint32_t area, uint32_t left) {
    const tile_problem *problem = self->problem;
    const shape *form = &problem->stock.forms[piece.form].shape;
    grid_point first = self->patch[0];

    if (form->area != area)
        return false;
    if (left + form->cells[0].column != first.column)
        return false;
    if (left + form->width > problem->width || first.row + form->height > problem->height)
        return false;

    char letter = self->letters[piece.cell];
    int differs = 0;
    for (uint32_t i = 0; i < area; i++) {
        uint32_t cell = tile_piece_cell(problem, piece, i);
        differs |= (self->letters[cell] ^ letter) | (problem->map[cell] ^ TILE_FREE);
    }
    return !differs;
}

/* Looks the patch up in the stock, by its hash. If it is not there, the piece's form is STOCK_NO_FORM. */
static tile_piece identify_patch(const tile_answer *self, uint32_t area) {
    const grid_point *patch = self->patch;
    uint32_t top = patch[0].row;
    uint32_t left = patch[0].column;
    for (uint32_t i = 1; i < area; i++)
        left = MIN(left, patch[i].column);

    uint64_t probe = 0;
    for (uint32_t i = 0; i < area; i++)
        probe += shape_hash_cell(patch[i].row - top, patch[i].column - left);

    tile_piece piece = {.cell = top * self->problem->width + patch[0].column};
    for (;;) {
        piece.form = stock_next_form(&self->problem->stock, &probe);
        if (piece.form == STOCK_NO_FORM || is_patch(self, piece, area, left))
            return piece;
    }
}

/* Fills in `found` and `uses`, or names the first patch that is not a piece. */
static gw_status find_pieces(tile_answer *self, gw_reason *why) {
    const tile_problem *problem = self->problem;
    size_t cell = 0;

    for (uint32_t row = 0; row < problem->height; row++) {
        for (uint32_t column = 0; column < problem->width; column++, cell++) {
            if (self->seen[cell] || problem->map[cell] != TILE_FREE || self->letters[cell] == TILE_FREE)
                continue;

            uint32_t area = gather_patch(self, (grid_point){row, column});
            tile_piece piece = identify_patch(self, area);
            if (piece.form == STOCK_NO_FORM)
                return tile_explain_patch(self, area, why);

            self->found.pieces[self->found.count++] = piece;
            self->uses[problem->stock.forms[piece.form].kind]++;
        }
    }
    return GW_OK;
}

/* A kind that is used too often is named before one that is missing, since it has cells to point at. */
static gw_status check_quantities(const tile_answer *self, gw_reason *why) {
    const tile_stock *stock = &self->problem->stock;

    for (uint32_t k = 0; k < stock->kind_count; k++)
        if (self->uses[k] > stock->kinds[k].most)
            return tile_explain_quantity(self, k, why);

    for (uint32_t k = 0; k < stock->kind_count; k++)
        if (self->uses[k] < stock->kinds[k].least)
            return tile_explain_quantity(self, k, why);

    return GW_OK;
}

gw_status tile_answer_check(tile_answer *self, gw_reason *why) {
    self->found.count = 0;
    memset(self->seen, 0, tile_map_size(self->problem) * sizeof *self->seen);
    memset(self->uses, 0, self->problem->stock.kind_count * sizeof *self->uses);

    TRY(check_cells(self, why));
    TRY(find_pieces(self, why));
    return check_quantities(self, why);
}
