/* Proofs that there is no tiling, which cost little beside a search, and which a person can follow. Each gives
 * GW_IMPOSSIBLE with the reason, or GW_OK if it leaves the question open. */
#ifndef TILE_REFUSALS_H
#define TILE_REFUSALS_H

#include "tile/board.h"

/* By the areas alone. It needs no map, and comes before a board is built. */
gw_status tile_refuse_area(const tile_problem *problem, pool *scratch, gw_reason *why);

/* By pieces that fit nowhere, islands, cells that nothing reaches, holes in pieces, and then colourings. */
gw_status tile_refuse(const tile_board *board, pool *scratch, gw_reason *why);

/* By colourings alone (colourings.c). */
gw_status tile_refuse_by_colouring(const tile_board *board, budget *limits, gw_reason *why);

#endif
