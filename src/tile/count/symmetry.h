/* The turns and flips that map the region to itself and the stock to itself. */
#ifndef TILE_COUNT_SYMMETRY_H
#define TILE_COUNT_SYMMETRY_H

#include "tile/board.h"

typedef struct symmetry {
    shape_motion motion;
    uint32_t *form_images;
} symmetry;

/* The first is the identity. A subset of them is a bit for each. */
typedef struct symmetries {
    symmetry members[MOTION_COUNT];
    unsigned count;
} symmetries;

gw_status symmetries_find(symmetries *self, const tile_board *board, pool *owner, gw_reason *why);

int32_t symmetry_place(const symmetry *self, const tile_board *board, int32_t place);
board_piece symmetry_piece(const symmetry *self, const tile_board *board, board_piece piece);

/* Of its images under a subgroup, is this the tiling that a walk comes to first? So a list of distinct tilings starts
 * as soon as the whole list does. The pieces are in the walk's order, after any that the subgroup leaves in place.
 * `form_at` is scratch, an item for each of the board's places. */
bool symmetries_is_first(const symmetries *self, unsigned subgroup, const tile_board *board, const board_piece *pieces,
                         size_t count, uint32_t *form_at);

#endif
