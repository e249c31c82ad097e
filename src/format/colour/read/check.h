/* Reading someone's colouring. `answer` gets what was read, right or wrong; each of these gives GW_INVALID for what
 * does not fit the problem at all. The engine then judges the rest. */
#ifndef FORMAT_COLOUR_READ_CHECK_H
#define FORMAT_COLOUR_READ_CHECK_H

#include "format/colour/read/input.h"

/* A grid of names, into an answer that is open (check_grid.c). */
gw_status colour_read_grid(const colour_input *given, workspace *work, const input *file, colour_answer *answer,
                           gw_reason *why);

/* A list of people, likewise (check_list.c). */
gw_status colour_read_list(const colour_input *given, workspace *work, const input *file, colour_answer *answer,
                           gw_reason *why);

/* The printed rows as words of letters, left where they are, since they may be huge (check_grid.c). */
gw_status colour_read_words(const input *plain, pool *owner, colour_answer *answer, gw_reason *why);

#endif
