/* One colouring, or the reason why there is none. An answer has a colour for each of the problem's places. */
#ifndef COLOUR_SOLVE_H
#define COLOUR_SOLVE_H

#include "colour/problem.h"

/* How long to try. Both of the first two count steps, so they give up at the same point every time. */
typedef enum colour_effort { EFFORT_GLANCE, EFFORT_BRIEF, EFFORT_FULL } colour_effort;

/* With GW_OK, `*method` says how the answer was found, after "by"; or is NULL if the effort was not enough. The answer
 * has passed the checker. */
gw_status colour_solve(const colour_problem *problem, colour_effort effort, budget *limits, colour_id *answer,
                       const char **method, gw_reason *why);

/* Keeps the pins and the counts, with as few clashes as a short search finds. `*found` is false if even those two
 * cannot be kept. When time is up, it gives what it has, made up to the counts in the quickest way. */
gw_status colour_best_effort(const colour_problem *problem, budget *limits, colour_id *answer, bool *found,
                             gw_reason *why);

#endif
