/* Revising a bare grid: an answer to the new problem that differs from the earlier one in as few cells as can be. */
#ifndef COLOUR_REVISE_REVISE_H
#define COLOUR_REVISE_REVISE_H

#include "colour/answer.h"
#include "colour/board.h"

#define REVISING_IN_WORDS "changing the earlier answer"

/* Makes a legal answer change less, and says if that is proven to be the least. A limit only ends the search. */
gw_status colour_revise(colour_answer *answer, budget *limits, gw_reason *why);

/* Paints the earlier answer as far as the pins allow, and fills what that leaves as well as it can. Cells may clash or
 * stay blank, and the counts may be out. (start.c) */
gw_status revise_lay_earlier(colour_board *board, pool *scratch, gw_reason *why);

/* No answer changes fewer cells than this. The board is left in any state. (start.c) */
gw_status revise_find_floor(colour_board *board, uint32_t *floor, gw_reason *why);

/* Asks the complete search for fewer changes than the answer has, which is more than the floor. Either may be brought
 * nearer to the other. (tighten.c) */
gw_status revise_tighten(colour_board *board, colour_answer *answer, uint32_t *floor, gw_reason *why);

#endif
