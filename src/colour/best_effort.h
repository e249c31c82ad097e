/* Where there is no legal answer: one that breaks as little as can be found. */
#ifndef COLOUR_BEST_EFFORT_H
#define COLOUR_BEST_EFFORT_H

#include "colour/answer.h"

/* For an open answer, which gets its clashes and breaches too. A bare grid keeps the pins and counts, and does not
 * exist if they cannot be kept. A plan always exists. A limit only ends the search. */
gw_status colour_best_effort(colour_answer *answer, bool wants_spread, budget *limits, pool *owner, gw_reason *why);

#endif
