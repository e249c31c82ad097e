/* The problem in the form that the searches want.
 *
 * The region is cropped, and perhaps transposed. Its rows lie one after another with a closed place between them, and
 * closed places all round, so a form is just a list of offsets and needs no test of bounds. Where cells may stay
 * uncovered, a gap is one more kind: a single cell, of which there may be any number. */
#ifndef TILE_BOARD_H
#define TILE_BOARD_H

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
    uint32_t top, left;
    int32_t height, width, stride, size; /* size = height * stride */
    int32_t margin;                      /* places before 0 and after `size` that may be read */
    uint8_t *open;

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

/* The problem has its map, and enough cells for the least quantities. With `narrow`, rows run along the short side. */
gw_status board_build(tile_board *self, const tile_problem *problem, bool narrow, pool *owner, gw_reason *why);

/* A zeroed array with an item for each place, margins included; NULL on failure. */
void *board_array(const tile_board *self, size_t item_size, pool *owner);

grid_point board_point(const tile_board *self, int32_t place);
void board_blame(const tile_board *self, int32_t place, gw_reason *why);

/* Back to the problem's terms, without the gaps. `found` has room for them. */
void board_export(const tile_board *self, const board_piece *pieces, size_t count, tiling *found);

static inline bool board_fits(const uint8_t *open, const board_form *form, int32_t place) {
    if (!open[place + form->offsets[form->area - 1]])
        return false;
    for (uint32_t i = 0; i + 1 < form->area; i++)
        if (!open[place + form->offsets[i]])
            return false;
    return true;
}

/* How many of each kind are laid, and what is left of the slack. While that is not overdrawn, a full cover has at least
 * the least of every kind. */
typedef struct tally {
    uint64_t *used;
    uint64_t slack;
} tally;

static inline bool tally_allows(const tally *self, const tile_board *board, uint32_t k) {
    const board_kind *kind = &board->kinds[k];
    return self->used[k] < kind->least || (self->used[k] < kind->most && kind->area <= self->slack);
}

static inline void tally_add(tally *self, const tile_board *board, uint32_t k) {
    self->slack -= self->used[k]++ >= board->kinds[k].least ? board->kinds[k].area : 0;
}

static inline void tally_remove(tally *self, const tile_board *board, uint32_t k) {
    self->slack += --self->used[k] >= board->kinds[k].least ? board->kinds[k].area : 0;
}

static inline bool board_is_gap(const tile_board *self, uint32_t kind) {
    return kind == self->problem->stock.kind_count;
}

/* Is the stock just dominoes, which may lie both ways? */
static inline bool board_is_dominoes(const tile_board *self) {
    return self->problem->stock.kind_count == 1 && self->kinds[0].area == 2 && self->problem->stock.form_count == 2;
}

#endif
