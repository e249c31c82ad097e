/* One tiling, or the reason why there is none. */
#ifndef TILE_FIND_SOLVE_H
#define TILE_FIND_SOLVE_H

#include "tile/answer.h"

typedef struct tile_search_options {
    uint64_t seed;
    uint64_t most_work; /* for each method, at most, in the unit of walk/walk.h; 0 if there is no limit */
} tile_search_options;

/* The problem gets its map if a search needs that. A searched answer is held, and has passed the checker. It is
 * GW_UNDECIDED if the work ran out. */
gw_status tile_solve(tile_problem *problem, tile_search_options options, budget *limits, pool *owner,
                     tile_answer *answer, gw_reason *why);

/* A moment's work, for an answer that is wanted only for advice. */
uint64_t tile_brief_work(const tile_stock *stock);

typedef struct searched_tiling {
    tiling found;       /* it has no array if the work ran out */
    const char *method; /* in words, after "by" */
    bool is_most;       /* is it proven that no partial tiling covers more? */
} searched_tiling;

/* The refusals and the searches alone, for a problem that has its map. What it finds is not yet checked. `owner` has a
 * budget. */
gw_status tile_search(const tile_problem *problem, tile_search_options options, pool *owner, searched_tiling *searched,
                      gw_reason *why);

#endif
