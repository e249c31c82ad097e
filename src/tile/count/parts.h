/* The parts of a region that no piece can span, each as a problem of its own, or all in one row. */
#ifndef TILE_COUNT_PARTS_H
#define TILE_COUNT_PARTS_H

#include "tile/board.h"

typedef struct region_part {
    size_t first, area; /* in `cells` */
    grid_point corner;  /* of the box round it */
    uint32_t height, width;
} region_part;

typedef struct region_parts {
    const tile_problem *problem;
    grid_point *cells;
    region_part *parts; /* the smallest first */
    size_t count;
} region_parts;

gw_status parts_find(region_parts *self, const tile_board *board, pool *owner, gw_reason *why);

/* One part, with none of the pieces owed. That is the same problem only if no kind is limited. */
gw_status parts_pose_one(const region_parts *self, size_t index, tile_problem *posed, pool *owner, gw_reason *why);

/* The whole problem, with its parts moved so that a sweep takes one after another. `*fits` is false if that would make
 * the map far larger. */
gw_status parts_pose_in_turn(const region_parts *self, tile_problem *posed, pool *owner, bool *fits, gw_reason *why);

#endif
