/* One colouring with the counts as they stand, or the reason why there is none. */
#ifndef COLOUR_SOLVE_H
#define COLOUR_SOLVE_H

#include "colour/answer.h"

/* How long to try. Both of the first two count steps, so they give up at the same point every time. */
typedef enum colour_effort { EFFORT_GLANCE, EFFORT_BRIEF, EFFORT_FULL } colour_effort;

/* With GW_OK the answer exists, unless the effort was not enough. One that is held has passed the checker. The problem
 * is drawn if a search needs that. */
gw_status colour_solve(colour_problem *problem, colour_effort effort, budget *limits, pool *owner,
                       colour_answer *answer, gw_reason *why);

#endif
