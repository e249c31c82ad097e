/* Finding the people of an earlier plan on today's roster. */
#ifndef FORMAT_COLOUR_SAME_PEOPLE_H
#define FORMAT_COLOUR_SAME_PEOPLE_H

#include "format/colour/roster.h"

/* `*person_of` has, for each row of the plan, the roster's row or SIZE_MAX. */
gw_status find_same_people(const roster *today, const roster *plan, pool *owner, size_t **person_of, gw_reason *why);

#endif
