/* A room of desks, or a part of one, in SVG. */
#ifndef DRAW_SVG_DESKS_H
#define DRAW_SVG_DESKS_H

#include "base/writer.h"
#include "draw/desk_plan.h"

/* Draws the window with its top left corner at x, y. */
void svg_desks(writer *out, const desk_plan *plan, desk_window window, unsigned x, unsigned y);

#endif
