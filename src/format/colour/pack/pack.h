/* A seating plan's printout: each room's pages together, and then the office's. */
#ifndef FORMAT_COLOUR_PACK_PACK_H
#define FORMAT_COLOUR_PACK_PACK_H

#include "draw/picture.h"
#include "format/colour/pack/seating.h"

/* Gives the picture its sections. It has a panel for each room, and `samples` has a cell in each colour. */
gw_status pack_add_sections(const seating *plan, const picture_cell *samples, picture *drawing, gw_reason *why);

#endif
