/* One panel, in SVG. Both the SVG file and the page are made of these. */
#ifndef DRAW_SVG_PANEL_H
#define DRAW_SVG_PANEL_H

#include "draw/svg_canvas.h"

/* Draws it with the top left corner of its margins at x, y. */
void svg_panel(const svg_canvas *canvas, const panel *part, unsigned x, unsigned y);

#endif
