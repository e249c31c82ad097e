/* Seeking one tiling of a problem by the walk that counting and listing would use. */
#ifndef TILE_FIND_WALKING_H
#define TILE_FIND_WALKING_H

#include "tile/walk/walk.h"

/* It must not move once it is open. */
typedef struct walk_search {
    tile_board board;
    walk_plan plan;
    walker *walk;
} walk_search;

/* The problem has enough cells for its least quantities, and each piece that is owed fits somewhere. */
gw_status walk_search_open(walk_search *self, const tile_problem *problem, uint64_t seed, pool *scratch,
                           gw_reason *why);

/* After WALK_TILING. */
gw_status walk_search_export(const walk_search *self, pool *owner, tiling *found, gw_reason *why);

#endif
