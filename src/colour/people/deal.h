/* From a colouring, or from no more than the pins, to a whole plan, which may break any rule. */
#ifndef COLOUR_PEOPLE_DEAL_H
#define COLOUR_PEOPLE_DEAL_H

#include "colour/people/match.h"

/* Seats everyone in an open answer, as near to `marks` as they allow. The marks are as people_match_to takes them. */
gw_status people_deal(const colour_id *marks, rng *random, budget *limits, colour_answer *answer, gw_reason *why);

#endif
