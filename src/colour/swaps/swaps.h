/* The search for grids that are tight, have many rules, or are to stay near an earlier answer. It keeps the counts
 * right, and makes the clashes fewer. */
#ifndef COLOUR_SWAPS_SWAPS_H
#define COLOUR_SWAPS_SWAPS_H

#include "colour/swaps/costs.h"

typedef enum walk_aim {
    WALK_TO_FEW_CLASHES,
    WALK_TO_NO_CLASH /* so it gives up once that is plainly out of reach */
} walk_aim;

typedef struct swapper {
    colour_board *board;
    cost_table table;

    int32_t *changes;   /* scratch: what each colour would add to the chosen cell's cost */
    int32_t *discounts; /* scratch: what the tables overstate for a swap with each neighbour; 0 for other cells */
    uint64_t *moved_at; /* the step of each cell's last move */
    uint64_t step;

    colour_id *kept;   /* the paint to go back to */
    cell_list touched; /* since that was kept */
    cell_list strays;  /* in a revision: every movable cell that has changed or is new, and some that are back */
} swapper;

/* The board is full, its counts are between `low` and `high`, and costs_fit it. Its paint is kept. */
gw_status swapper_open(swapper *self, colour_board *board, pool *owner, gw_reason *why);

/* Makes the best move for a cell that clashes. `*is_stuck` if no movable cell does. */
gw_status swapper_step(swapper *self, bool *is_stuck, gw_reason *why);

/* Gives some changed cell its earlier colour, by the best move that does, whatever that costs. */
gw_status swapper_undo_a_change(swapper *self, gw_reason *why);

void swapper_keep(swapper *self);
void swapper_go_back(swapper *self);

/* Opens a swapper, and steps until nothing clashes, or for so many steps. The board then holds the colouring with the
 * fewest clashes that was seen, even if time has run out, and `*clashes` says how many that is. */
gw_status colour_swaps(colour_board *board, walk_aim aim, uint64_t steps, uint64_t *clashes, pool *scratch,
                       gw_reason *why);

#endif
