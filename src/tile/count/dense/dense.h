/* The sweep with a dense table of frontiers: an array with an entry for every frontier that could be written.
 *
 *     steps.c   gives each place a bit of the index, and says what covering it does to those bits
 *     table.c   the array, and the width of its counts
 *     pass.c    turns a few steps into a list of additions
 *     block.c   makes those additions all over the table, with vectors and on every core
 *     join.c    sweeps just half of a symmetrical board, and joins it to its image
 *     total.c   adds up the table's entries, or their products */
#ifndef TILE_COUNT_DENSE_DENSE_H
#define TILE_COUNT_DENSE_DENSE_H

#include "tile/count/big.h"
#include "tile/count/dense/steps.h"
#include "tile/count/plan.h"

/* As count_by_table, for one share of one. */
gw_status dense_count(const count_plan *plan, const symmetry *fixing, const dense_steps *steps, pool *scratch,
                      mp_int *total, gw_reason *why);

#endif
