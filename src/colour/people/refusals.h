/* Proofs that people cannot be seated, which say who and where. Each gives GW_IMPOSSIBLE, or GW_OK if it finds none. */
#ifndef COLOUR_PEOPLE_REFUSALS_H
#define COLOUR_PEOPLE_REFUSALS_H

#include "colour/people/seater.h"

/* More people need some places than there are (shortages.c). */
gw_status people_refuse_by_needs(seater *self, gw_reason *why);

/* Those of one group, who can sit only in some places, cannot be kept apart there (shortages.c). */
gw_status people_refuse_by_crowding(seater *self, gw_reason *why);

/* Some company cannot be kept apart, or together, whatever the others do (companies.c). */
gw_status people_refuse_by_company(seater *self, gw_reason *why);

#endif
