/* One colouring with the counts as they stand, or the reason why there is none. It seats no people: find.h does. */
#ifndef COLOUR_SOLVE_H
#define COLOUR_SOLVE_H

#include "colour/answer.h"

/* How long to try. Both of the first two count steps, so they give up at the same point every time. */
typedef enum colour_effort { EFFORT_GLANCE, EFFORT_BRIEF, EFFORT_FULL } colour_effort;

/* Methods take turns in rounds. The complete search joins them in this one. */
enum { FIRST_ROUND_OF_CLAUSES = 2 };

uint32_t colour_effort_rounds(colour_effort effort);

/* How much work a turn may do, from 1. */
uint32_t colour_round_scale(uint32_t round);

/* With GW_OK the answer exists, unless the effort was not enough. One that is held has passed the checker. The problem
 * is drawn if a search needs that. */
gw_status colour_solve(colour_problem *problem, colour_effort effort, budget *limits, pool *owner,
                       colour_answer *answer, gw_reason *why);

/* Likewise, but only that round of the quick methods and bounds, for the problem of an answer that has its `cells`. */
gw_status colour_solve_in_round(uint32_t round, budget *limits, colour_answer *answer, gw_reason *why);

/* Checks a held answer of our own. If it fails, it no longer exists, and the fault is ours. */
gw_status colour_vouch_for(colour_answer *answer, budget *limits, gw_reason *why);

#endif
