/* The outlines of cells in SVG, and the marks that follow them. */
#ifndef DRAW_SVG_SHAPE_H
#define DRAW_SVG_SHAPE_H

#include "draw/svg_canvas.h"

typedef struct svg_box {
    unsigned x, y, width, height;
} svg_box;

/* Starts the element for a cell in this box. The caller adds its other attributes, and "/>". */
void svg_open_shape(writer *out, cell_shape shape, svg_box at);

/* The frame round a cell that a reason blames: for any oblong of full size, and for a cell of a canvas. */
void svg_fault(writer *out, svg_box at);
void svg_cell_fault(const svg_canvas *canvas, svg_box at);

/* The cross on a place that cannot be used. It keeps `inset` from the sides, and `drop` from its top and bottom. */
void svg_cross(writer *out, svg_box at, unsigned inset, unsigned drop);

/* The dot on a changed cell. */
void svg_change(writer *out, shape_spot spot, svg_box at);

#endif
