/* The ways of finding one tiling. Each gives GW_OK whether or not it found one, or GW_IMPOSSIBLE with a proof. */
#ifndef TILE_FIND_METHODS_H
#define TILE_FIND_METHODS_H

#include "tile/board.h"

typedef struct tile_attempt {
    const tile_board *board;
    uint64_t seed;
    bool is_brief; /* give up after a moment's work: the answer is wanted only for advice */
    pool *scratch;

    board_piece *pieces; /* has room for a piece on every cell that can start one */
    size_t count;
    bool found;
    const char *method;
} tile_attempt;

gw_status tile_by_matching(tile_attempt *self, gw_reason *why);
gw_status tile_by_greedy(tile_attempt *attempt, gw_reason *why);
gw_status tile_by_repeating(tile_attempt *self, gw_reason *why); /* for a full rectangle, and no limited kind */
gw_status tile_by_scanning(tile_attempt *self, gw_reason *why);
gw_status tile_by_search(tile_attempt *self, gw_reason *why);

#endif
