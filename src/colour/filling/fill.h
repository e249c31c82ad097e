/* The fast way to colour an ordinary grid, in time and memory that grow as its cells do. */
#ifndef COLOUR_FILLING_FILL_H
#define COLOUR_FILLING_FILL_H

#include "colour/board.h"

/* Colours the blank cells so that none clash and the counts are near their targets. It allows about `patience`
 * evictions for each cell; if they run out, `*complete` is false and some cells stay blank. */
gw_status colour_fill(colour_board *board, uint32_t patience, bool *complete, pool *scratch, gw_reason *why);

#endif
