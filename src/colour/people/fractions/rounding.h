/* A floor for a revision's moves that minds who is near whom, and plans that come close to it. */
#ifndef COLOUR_PEOPLE_FRACTIONS_ROUNDING_H
#define COLOUR_PEOPLE_FRACTIONS_ROUNDING_H

#include "colour/people/seater.h"

/* `best` is the seater's plan, which must be legal. It comes out as the legal plan with the fewest moves that was met,
 * even on failure; the seater's is left anywhere. `*floor` is raised to what is proven. */
gw_status people_round_fractions(seater *self, int64_t *floor, colour_answer *best, gw_reason *why);

#endif
