/* People enter a colouring as pins, if they keep a place, and else as asks for kinds of place. */
#ifndef FORMAT_COLOUR_READ_REQUESTS_H
#define FORMAT_COLOUR_READ_REQUESTS_H

#include "format/colour/read/people.h"

/* `given` is the problem's own, which gains the pins. GW_IMPOSSIBLE if there are more people than places. */
gw_status people_enter(people_input *people, const colour_hall *hall, colour_problem *problem, colour_id *given,
                       workspace *work, gw_reason *why);

#endif
