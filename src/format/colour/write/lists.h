/* The list that follows a seating plan's chart, where it is not a pack. */
#ifndef FORMAT_COLOUR_WRITE_LISTS_H
#define FORMAT_COLOUR_WRITE_LISTS_H

#include "draw/picture.h"
#include "format/colour/pack/seating.h"

/* Everyone by name, for the terminal. */
gw_status colour_list_people(const seating *plan, picture *drawing, gw_reason *why);

#endif
