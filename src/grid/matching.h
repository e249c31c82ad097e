/* As many pairs of side-by-side cells as a region has room for, no cell in two. */
#ifndef GRID_MATCHING_H
#define GRID_MATCHING_H

#include "base/pool.h"

enum { NO_PARTNER = -1 };

typedef struct grid_matching {
    /* The caller's: rows of `stride` places, with closed ones all round that may be read. */
    const uint8_t *open;
    int32_t size, stride;

    int32_t *partner; /* of each place */
    size_t count;     /* of pairs */

    int32_t *queue, *depth;
    size_t crowded;
} grid_matching;

/* With seed 0, the pairs lie along the rows where they can. */
gw_status grid_match(grid_matching *self, uint64_t seed, pool *scratch, gw_reason *why);

/* Where some cell is unpaired: puts in `queue` a set of `crowded` cells that has one neighbour fewer than that. */
void grid_matching_find_crowd(grid_matching *self);

#endif
