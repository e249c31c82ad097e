/* Proofs that there is no tiling, which cost little beside a search, and which a person can follow. */
#ifndef TILE_REFUSALS_H
#define TILE_REFUSALS_H

#include "tile/problem.h"

/* GW_IMPOSSIBLE with the reason, or GW_OK if these arguments leave it open. The problem has its map. */
gw_status tile_refuse(const tile_problem *problem, budget *limits, gw_reason *why);

#endif
