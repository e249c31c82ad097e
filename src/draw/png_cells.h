/* Painting cells as pixels. The box round a cell starts at the top of its band. */
#ifndef DRAW_PNG_CELLS_H
#define DRAW_PNG_CELLS_H

#include "draw/band.h"

enum { ROW_ABOVE, ROW_PAINTED, ROW_BELOW, ROWS_HELD };

typedef struct cell_painter {
    const picture *drawing;
    cell_shape shape;
    picture_cell *rows[ROWS_HELD]; /* scratch space, each as wide as the widest panel */
} cell_painter;

/* Are cells of this size large enough for text? */
bool png_has_labels(cell_shape shape);

/* One row of a panel, from `x` rightwards. A row below the panel's last has nothing in it. */
void paint_row(const cell_painter *painter, const band *pixels, const panel *part, uint32_t row, size_t x);

/* A legend's cell, which has a border and no gap in every style. */
void paint_sample(const picture *drawing, const band *pixels, const picture_cell *sample, size_t x, cell_shape shape);

#endif
