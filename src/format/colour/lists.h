/* The lists that follow a colouring's chart, where it is not a pack. */
#ifndef FORMAT_COLOUR_LISTS_H
#define FORMAT_COLOUR_LISTS_H

#include "draw/picture.h"
#include "format/colour/pack/seating.h"

/* Everyone by name, for the terminal. */
gw_status colour_list_people(const seating *plan, picture *drawing, gw_reason *why);

/* The colours, row by row; but nothing for a grid that is too large for a page. */
gw_status colour_list_rows(const colour_answer *answer, picture *drawing, gw_reason *why);

#endif
