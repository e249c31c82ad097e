/* From a job's maps to a colouring's rooms, cells and pins. */
#ifndef FORMAT_COLOUR_READ_CELLS_H
#define FORMAT_COLOUR_READ_CELLS_H

#include "format/colour/read/input.h"

/* The colours have been read, and so has any roster. This opens the hall. `*given` is the problem's own, for people's
 * pins to be added to; it stays NULL if the grid is only described. */
gw_status cells_read(colour_input *self, workspace *work, colour_id **given, gw_reason *why);

#endif
