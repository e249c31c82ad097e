/* One cell, in SVG. Its text is centred only if an element round it sets text-anchor="middle". */
#ifndef DRAW_SVG_CELL_H
#define DRAW_SVG_CELL_H

#include "draw/svg_canvas.h"

enum { SVG_SAMPLE_SIZE = 24 };

typedef struct svg_box {
    unsigned x, y, width, height;
} svg_box;

/* Without `has_body` its rectangle is left out: the caller has filled a whole piece at once. */
void svg_cell(const svg_canvas *canvas, const picture_cell *cell, svg_box at, bool has_body);

/* The frame round a cell that a reason blames. */
void svg_fault(writer *out, svg_box at);

/* A legend's small cell, with its top left corner at x, y. */
void svg_sample(const svg_canvas *canvas, picture_cell sample, unsigned x, unsigned y);

#endif
