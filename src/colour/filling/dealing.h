/* Finishing a board when there is no time left to do it well. */
#ifndef COLOUR_FILLING_DEALING_H
#define COLOUR_FILLING_DEALING_H

#include "colour/board.h"

/* Fills the blank cells and meets the quotas, if the cells that cannot move allow it, with no thought for clashes. */
void colour_deal(colour_board *board);

#endif
