/* The ways of counting. Each adds to `total`. */
#ifndef TILE_COUNT_METHODS_H
#define TILE_COUNT_METHODS_H

#include <tommath.h>

#include "base/cpu.h"
#include "tile/count/plan.h"

/* One by one, through the plan's tasks. */
gw_status count_by_walking(const census_plan *plan, pool *scratch, mp_int *total, gw_reason *why);

/* The tilings that `fixing` maps to themselves; with the identity and several parts, those of the plan's tasks. */
gw_status count_by_frontier(const census_plan *plan, const symmetry *fixing, pool *scratch, mp_int *total,
                            gw_reason *why);

/* For dominoes that cover the whole region. */
gw_status count_by_determinant(const tile_board *board, pool *scratch, mp_int *total, gw_reason *why);

/* A far quicker walk, that only counts: for small boards, and up to 64 forms of pieces that are used at most once. */
bool sprint_fits(const census_plan *plan);
typedef struct sprint sprint;
gw_status sprint_open(sprint **self, const census_plan *plan, pool *owner, gw_reason *why);

/* The tilings that go on from the walker's position. It stops short if the budget is spent. */
uint64_t sprint_count(sprint *self, const walker *from, cpu_path path, budget *limits);

#define TRY_BIG(call, why)                                                                                             \
    do {                                                                                                               \
        if ((call) != MP_OKAY)                                                                                         \
            return FAIL_NO_MEMORY(why);                                                                                \
    } while (0)

/* Adds a number given as 64-bit limbs, the lowest first. */
gw_status add_limbs(mp_int *total, const uint64_t *limbs, size_t count, gw_reason *why);

#endif
