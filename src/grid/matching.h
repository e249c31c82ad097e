/* As many pairs of side-by-side cells as fit in a region, with no cell in two. The cells must be squares: the method
 * needs every pair to have one dark and one light cell of a chessboard. */
#ifndef GRID_MATCHING_H
#define GRID_MATCHING_H

#include "base/pool.h"

enum { NO_PARTNER = -1 };

typedef struct grid_matching {
    /* The caller sets these three: rows of `stride` places, with closed ones all round that may be read. */
    const uint8_t *open;
    int32_t size, stride;

    int32_t *partner; /* of each place */
    size_t count;     /* of pairs */

    int32_t *queue; /* the cells that a search has reached, in that order */
    int32_t *depth; /* of each place in that search */
    size_t crowd_size;
} grid_matching;

/* With seed 0, the pairs lie along the rows where they can. */
gw_status grid_match(grid_matching *self, uint64_t seed, pool *scratch, gw_reason *why);

/* For a matching that left some cell unpaired. Puts in `queue` a set of `crowd_size` cells that have one neighbour
 * fewer than that between them, which proves that they cannot all be paired. */
void grid_matching_find_crowd(grid_matching *self);

#endif
