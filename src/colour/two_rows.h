/* The construction for two rows in four colours with equal counts, of which the first row is pinned. */
#ifndef COLOUR_TWO_ROWS_H
#define COLOUR_TWO_ROWS_H

#include "colour/answer.h"

/* The grid may be described or drawn. */
bool two_rows_fit(const colour_problem *problem);

/* Gives a generated answer. */
gw_status two_rows_construct(colour_answer *answer, pool *owner, gw_reason *why);

#endif
