/* One tiling, or the reason why there is none. */
#ifndef TILE_FIND_SOLVE_H
#define TILE_FIND_SOLVE_H

#include "tile/answer.h"

typedef struct tile_search_options {
    uint64_t seed;
    bool is_brief; /* give up, with GW_UNDECIDED, after a moment's work */
} tile_search_options;

/* The problem gets its map if a search needs that. A searched answer is held, and has passed the checker. */
gw_status tile_solve(tile_problem *problem, tile_search_options options, budget *limits, pool *owner,
                     tile_answer *answer, gw_reason *why);

#endif
