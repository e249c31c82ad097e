/* One legal answer with the counts as they stand: a bare grid, or a seating plan. */
#ifndef COLOUR_FIND_H
#define COLOUR_FIND_H

#include "colour/solve.h"

/* As colour_solve, but any people are seated too. */
gw_status colour_find(colour_problem *problem, colour_effort effort, budget *limits, pool *owner, colour_answer *answer,
                      gw_reason *why);

/* Might other counts, or more colours, lift a refusal of colour_find? */
bool colour_numbers_may_help(const gw_reason *refusal);

#endif
