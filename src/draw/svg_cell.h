/* One cell, in SVG. Its text is centred only if an element round it sets text-anchor="middle". */
#ifndef DRAW_SVG_CELL_H
#define DRAW_SVG_CELL_H

#include "draw/svg_shape.h"

/* Without `has_body` its shape is left out: the caller has filled a whole piece at once. */
void svg_cell(const svg_canvas *canvas, const picture_cell *cell, svg_box at, bool has_body);

/* A legend's small cell, with its top left corner at x, y. */
void svg_sample(const svg_canvas *canvas, picture_cell sample, unsigned x, unsigned y);

#endif
