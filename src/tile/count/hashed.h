/* The sweep with a hashed table of frontiers. */
#ifndef TILE_COUNT_HASHED_H
#define TILE_COUNT_HASHED_H

#include "tile/count/big.h"
#include "tile/count/plan.h"

/* As count_by_table. If one place comes to have more than `most_entries`, it adds nothing, and `*is_done` is false. */
gw_status hashed_count(const count_plan *plan, const symmetry *fixing, size_t most_entries, pool *scratch,
                       mp_int *total, bool *is_done, gw_reason *why);

#endif
