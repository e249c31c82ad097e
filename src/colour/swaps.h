/* The search for grids that are tight, or have many rules. It keeps the counts right, and makes the clashes fewer. */
#ifndef COLOUR_SWAPS_H
#define COLOUR_SWAPS_H

#include "colour/board.h"

/* Are its tables, which have a number for each cell and colour, of a size worth making? */
bool colour_swaps_fit(const colour_board *board);

/* The board is full, and its counts are between `low` and `high`. After up to `steps` steps it holds the colouring
 * with the fewest clashes that was seen, and `*clashes` says how many. */
gw_status colour_swaps(colour_board *board, uint64_t steps, uint64_t *clashes, pool *scratch, gw_reason *why);

#endif
