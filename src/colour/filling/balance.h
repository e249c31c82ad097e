/* Bringing a board's counts to what is wanted, by recolouring one cell at a time. */
#ifndef COLOUR_FILLING_BALANCE_H
#define COLOUR_FILLING_BALANCE_H

#include "colour/board.h"

/* Sets `low` and `high`. Colours that share aim for the level that all have reached, or the nearest that can add up. */
void colour_aim_at_quotas(colour_board *board);

/* Makes no clashes. Aims for the targets, then for anything within the quotas, and gives up after `patience` tries for
 * each cell with no progress. The board has no blank cells. */
gw_status colour_balance(colour_board *board, uint32_t patience, bool *balanced, gw_reason *why);

/* Fills the blank cells and meets the quotas, with whatever clashes that takes. `*balanced` is false only if the cells
 * that cannot move already break them. */
gw_status colour_force_counts(colour_board *board, bool *balanced, gw_reason *why);

#endif
