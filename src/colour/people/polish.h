/* From a plan to as good a one as can be found, that is no worse in its rules. */
#ifndef COLOUR_PEOPLE_POLISH_H
#define COLOUR_PEOPLE_POLISH_H

#include "colour/answer.h"

/* With `gathers_groups`, each group is to be in few rooms. A limit only ends the work. */
gw_status people_polish(colour_answer *answer, bool gathers_groups, budget *limits, gw_reason *why);

#endif
