/* The answer that a bare grid is revised from. */
#ifndef FORMAT_COLOUR_READ_EARLIER_GRID_H
#define FORMAT_COLOUR_READ_EARLIER_GRID_H

#include "format/colour/read/colours.h"
#include "format/workspace.h"

/* Reads --from, and sets the problem's `earlier`. The problem has its rooms and cells. */
gw_status earlier_grid_read(const colour_list *colours, colour_problem *problem, workspace *work, gw_reason *why);

#endif
