/* What the searches for the most cover share: the problem as they see it, and the best that is known of it. */
#ifndef TILE_MOST_BEST_H
#define TILE_MOST_BEST_H

#include "base/random.h"
#include "tile/board.h"

typedef struct best_cover {
    tile_problem problem; /* partial, with no piece owed, and without single squares, which can fill any gaps after */
    tile_board board;
    rng random;

    tiling laid; /* its array can hold any cover */
    uint64_t covered;
} best_cover;

uint64_t area_of_tiling(const tile_stock *stock, tiling laid);

/* Makes it the best if it covers more. It may have single squares in its gaps, whose form comes after the stock's. */
void best_cover_offer(best_cover *self, tiling found);

/* Lays each piece wherever it first fits, the largest first. If the time runs out, it keeps what it has laid. */
gw_status best_cover_start(best_cover *self, pool *scratch, gw_reason *why);

/* Lifts the pieces in one window after another, and lays as many as can be there instead (windows.c). */
gw_status best_cover_rework_windows(best_cover *self, uint64_t work, uint64_t enough, pool *scratch, gw_reason *why);

#endif
