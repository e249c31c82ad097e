/* Seeking a cover with few gaps, by a sweep that keeps only the most promising frontiers. */
#ifndef TILE_MOST_BEAM_H
#define TILE_MOST_BEAM_H

#include "tile/board.h"

typedef struct beam_options {
    size_t width;       /* how many frontiers it keeps */
    uint64_t most_gaps; /* a cover with more is not wanted */
    uint64_t seed;      /* decides among frontiers that are equally promising */
} beam_options;

typedef struct beam_result {
    tiling found;     /* the best; it has no array if there is none with so few gaps */
    bool is_complete; /* no frontier had to be dropped, so there is no better one */
} beam_result;

/* About what each frontier that it keeps costs over the whole sweep, in the unit of walk/walk.h. */
uint64_t beam_work_a_frontier(const tile_board *board);

/* The board's problem is partial, and no piece is owed. */
gw_status beam_sweep(const tile_board *board, beam_options options, pool *scratch, beam_result *result, gw_reason *why);

#endif
