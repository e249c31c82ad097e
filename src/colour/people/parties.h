/* Laying the companies that sit together in the rows, before anyone else has a place. */
#ifndef COLOUR_PEOPLE_PARTIES_H
#define COLOUR_PEOPLE_PARTIES_H

#include "colour/people/kept_problem.h"
#include "colour/people/seater.h"

/* Gives `kept`, which is a copy of the seater's problem, a place for the people of as many as fit. With `packs_tightly`
 * each row is filled before the next is begun; otherwise the rows take turns. */
gw_status people_lay_parties(seater *self, bool packs_tightly, kept_problem *kept, gw_reason *why);

#endif
