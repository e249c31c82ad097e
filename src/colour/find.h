/* One legal answer with the counts as they stand: a bare grid, or a seating plan. */
#ifndef COLOUR_FIND_H
#define COLOUR_FIND_H

#include "colour/solve.h"

/* As colour_solve, but any people are seated too. */
gw_status colour_find(colour_problem *problem, colour_effort effort, budget *limits, pool *owner, colour_answer *answer,
                      gw_reason *why);

/* Checks a held answer of our own. If it fails, it no longer exists, and the fault is ours. */
gw_status colour_vouch_for(colour_answer *answer, budget *limits, gw_reason *why);

#endif
