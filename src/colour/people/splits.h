/* Seating each group in as few rooms as can be. */
#ifndef COLOUR_PEOPLE_SPLITS_H
#define COLOUR_PEOPLE_SPLITS_H

#include "colour/people/seater.h"

/* `best` is the same as the seater's plan, which is legal and counts splits; with GW_OK it is so again. `floors` has
 * that of the wishes, and gains that of the splits. */
gw_status people_gather_groups(seater *self, colour_answer *best, colour_score *floors, gw_reason *why);

#endif
