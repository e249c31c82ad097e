/* Saying whose requests cannot all be met, where only a complete search has shown that some cannot. */
#ifndef COLOUR_PEOPLE_BLAME_H
#define COLOUR_PEOPLE_BLAME_H

#include "colour/people.h"

/* Rewrites a refusal with GW_CODE_EXHAUSTED. It takes a moment at most, and a limit only makes the list longer. */
gw_status people_blame(const colour_problem *problem, budget *limits, gw_reason *refusal, gw_reason *why);

#endif
