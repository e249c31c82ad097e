/* The problem in the form that the searches want.
 *
 * The region is cropped, and perhaps transposed. Its rows lie one after another with a closed place between them, and
 * closed places all round, so a form is just a list of offsets and needs no test of bounds. A region of 2 x 3 has a
 * stride of 4, and these places, of which 3 and 7 are closed:
 *
 *     0 1 2 3     The L-tromino  # #  has the offsets 0, 1 and 4.
 *     4 5 6 7                    #    At place 2 it does not fit, since 2 + 1 is closed.
 *
 * Where cells may stay uncovered, a gap is one more kind: a single cell, of which there may be any number. */
#ifndef TILE_BOARD_H
#define TILE_BOARD_H

#include "grid/neighbours.h"
#include "tile/problem.h"

#define BOARD_GAP UINT32_MAX

typedef struct board_form {
    uint32_t source; /* in the stock's forms, or BOARD_GAP */
    uint32_t kind, area;
    int32_t *offsets; /* ascending, from 0 */
    shape shape;      /* as it lies on the board */
} board_form;

typedef struct board_kind {
    uint32_t area, first_form, form_count; /* forms too large for the region are left out */
    uint64_t least, most;
    bool is_limited; /* does its number need watching? Not if the area alone keeps it within bounds */
} board_kind;

typedef struct tile_board {
    const tile_problem *problem;
    bool transposed;
    uint32_t top, left;                  /* the problem's row and column of place 0 */
    int32_t height, width, stride, size; /* size = height * stride */
    int32_t margin;                      /* places before 0 and after `size` that may be read */
    uint8_t *open;                       /* for each place: 1 if it is a cell to cover, or else 0 */

    board_form *forms;
    board_kind *kinds;
    uint32_t form_count, kind_count;
    int32_t reach;   /* the largest offset */
    uint32_t extent; /* the longest side of any form; 1 if none fits */
    uint64_t slack;  /* the cells beyond those that the least quantities cover */
} tile_board;

/* A form, with its first cell at a place. */
typedef struct board_piece {
    uint32_t form;
    int32_t place;
} board_piece;

static inline bool board_pieces_are_same(board_piece one, board_piece other) {
    return one.place == other.place && one.form == other.form;
}

/* The problem has its map, and enough cells for the least quantities. With `narrow`, rows run along the short side. */
gw_status board_build(tile_board *self, const tile_problem *problem, bool narrow, pool *owner, gw_reason *why);

/* A zeroed array with an item for each place, margins included; NULL on failure. */
void *board_array(const tile_board *self, size_t item_size, pool *owner);

/* Makes a copy of `open`, with its margins, for a search to close places in. */
gw_status board_copy_open(const tile_board *self, pool *owner, uint8_t **copy, gw_reason *why);

/* The problem's row and column, for a row and column of the board, or for a place. */
grid_point board_point_at(const tile_board *self, uint32_t row, uint32_t column);
grid_point board_point(const tile_board *self, int32_t place);

/* Adds a place to the cells that the reason is about. */
void board_add_to_reason(const tile_board *self, int32_t place, gw_reason *why);

/* Back to the problem's terms, without the gaps. The array of `found` is long enough for them. */
void board_export(const tile_board *self, const board_piece *pieces, size_t count, tiling *found);

/* The board's index for one of the stock's forms, which must be small enough for the board to have it. */
uint32_t board_form_of(const tile_board *self, uint32_t source);

/* The other way round: a right tiling as pieces of the board, with its gaps, in the order of their places. */
gw_status board_import(const tile_board *self, tiling given, pool *owner, board_piece **pieces, size_t *count,
                       gw_reason *why);

/* In an array like the board's `open`: the first open place from `from` onward, or the board's size if there is none.
 */
int32_t board_next_open(const tile_board *self, const uint8_t *open, int32_t from);

/* Lists the open places that are joined to `start`, nearest first, closes them, and returns how many there are.
 * `island` must be one item longer than that. */
size_t board_take_island(const tile_board *self, uint8_t *open, int32_t start, int32_t *island);

/* What a step across each side adds to a place. They go clockwise, and the tilings found depend on that order. */
static inline void board_side_steps(const tile_board *self, int32_t steps[SQUARE_SIDES]) {
    static const grid_side clockwise[SQUARE_SIDES] = {SIDE_RIGHT, SIDE_DOWN, SIDE_LEFT, SIDE_UP};

#pragma GCC unroll 4
    for (unsigned i = 0; i < SQUARE_SIDES; i++)
        steps[i] = (int32_t)square_offset(clockwise[i], (uint32_t)self->stride);
}

/* Would the form lie wholly on open places? Its last cell is tried first, as the farthest from the first. */
static inline bool board_fits(const uint8_t *open, const board_form *form, int32_t place) {
    if (!open[place + form->offsets[form->area - 1]])
        return false;

    for (uint32_t i = 0; i + 1 < form->area; i++)
        if (!open[place + form->offsets[i]])
            return false;
    return true;
}

/* The most pieces of kind k that a tiling could have, by their quantity and their area. */
static inline uint64_t board_most_copies(const tile_board *self, uint32_t k) {
    const board_kind *kind = &self->kinds[k];
    return MIN(kind->most, kind->least + self->slack / kind->area);
}

/* The most pieces that a tiling could have, gaps included. */
size_t board_most_pieces(const tile_board *self);

/* Makes a list of the forms' indices, with the largest areas first. */
gw_status board_order_forms(const tile_board *self, pool *owner, uint32_t **by_size, gw_reason *why);

/* The gap comes after the stock's kinds, which keep their numbers. */
static inline bool board_is_gap(const tile_board *self, uint32_t kind) {
    return kind == self->problem->stock.kind_count;
}

#endif
