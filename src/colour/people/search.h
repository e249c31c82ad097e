/* One legal seating plan with the counts as they stand, or the reason why there is none. */
#ifndef COLOUR_PEOPLE_SEARCH_H
#define COLOUR_PEOPLE_SEARCH_H

#include "colour/solve.h"

/* For an open answer. With GW_OK it exists, unless the effort was not enough. It has not been checked. */
gw_status people_search(colour_effort effort, budget *limits, colour_answer *answer, gw_reason *why);

#endif
