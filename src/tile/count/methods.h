/* The ways of counting. Each adds to `total`. */
#ifndef TILE_COUNT_METHODS_H
#define TILE_COUNT_METHODS_H

#include "tile/count/big.h"
#include "tile/count/plan.h"

/* One by one, through the plan's tasks. */
gw_status count_by_walking(const count_plan *plan, pool *scratch, mp_int *total, gw_reason *why);

/* For dominoes that cover the whole region, which has some cell. */
gw_status count_by_determinant(const tile_board *board, pool *scratch, mp_int *total, gw_reason *why);

/* The tilings that `fixing` maps to themselves; or for one of several shares, those of the plan's tasks. It sweeps a
 * table of frontiers, which is hashed or dense. */
gw_status count_by_table(const count_plan *plan, const symmetry *fixing, budget *limits, mp_int *total, gw_reason *why);

#endif
