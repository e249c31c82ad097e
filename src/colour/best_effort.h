/* A grid that keeps the pins and the counts, with as few clashes as a short search finds. */
#ifndef COLOUR_BEST_EFFORT_H
#define COLOUR_BEST_EFFORT_H

#include "colour/answer.h"

/* For an answer that is open. It gets its clashes too; or does not exist, if even the pins and the counts cannot be
 * kept. When time is up, it gives what it has, made up to the counts in the quickest way. */
gw_status colour_best_effort(colour_answer *answer, budget *limits, pool *owner, gw_reason *why);

#endif
