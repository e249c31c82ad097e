/* Making a colouring look even. */
#ifndef COLOUR_LOOKS_SPREAD_H
#define COLOUR_LOOKS_SPREAD_H

#include "colour/answer.h"

/* Moves twins apart, and evens out the colours and attributes, in a held answer whose score gets no worse. A limit only
 * ends the work. */
gw_status colour_spread(colour_answer *answer, budget *limits, gw_reason *why);

#endif
