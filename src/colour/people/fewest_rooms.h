/* Seating people in as few rooms as can be. */
#ifndef COLOUR_PEOPLE_FEWEST_ROOMS_H
#define COLOUR_PEOPLE_FEWEST_ROOMS_H

#include "colour/answer.h"

/* From a legal plan to a polished one in the fewest rooms, the earliest first, with no more moves than all the rooms
 * would take. A limit only ends the work. */
gw_status people_use_fewest_rooms(colour_answer *answer, budget *limits, gw_reason *why);

#endif
