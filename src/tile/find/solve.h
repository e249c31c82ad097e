/* One tiling of a region that is held in memory, or the reason why there is none. */
#ifndef TILE_FIND_SOLVE_H
#define TILE_FIND_SOLVE_H

#include "tile/problem.h"

typedef struct tile_solution {
    tiling found;
    const char *method; /* in words, after "by"; NULL if a brief attempt gave up */
} tile_solution;

gw_status tile_solve(const tile_problem *problem, uint64_t seed, bool is_brief, budget *limits, pool *owner,
                     tile_solution *solution, gw_reason *why);

#endif
