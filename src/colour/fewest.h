/* A colouring in as few equally shared colours as can be. */
#ifndef COLOUR_FEWEST_H
#define COLOUR_FEWEST_H

#include "colour/solve.h"

/* As colour_solve. It leaves in play the colours of the answer, or else the most that it tried. */
gw_status colour_solve_fewest(colour_problem *problem, colour_effort effort, budget *limits, pool *owner,
                              colour_answer *answer, gw_reason *why);

#endif
