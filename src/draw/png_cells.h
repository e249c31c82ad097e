/* Painting cells as pixels. A cell is a square that starts at the top of its band. */
#ifndef DRAW_PNG_CELLS_H
#define DRAW_PNG_CELLS_H

#include "draw/band.h"

enum { ROW_ABOVE, ROW_PAINTED, ROW_BELOW, ROWS_HELD };

typedef struct cell_painter {
    const picture *drawing;
    size_t cell_size;              /* in pixels */
    picture_cell *rows[ROWS_HELD]; /* scratch space, each as wide as the widest panel */
} cell_painter;

/* One row of a panel, from `x` rightwards. A row below the panel's last has nothing in it. */
void paint_row(const cell_painter *painter, const band *pixels, const panel *part, uint32_t row, size_t x);

/* A legend's cell, which is a plain square in every style. */
void paint_sample(const band *pixels, const picture_cell *sample, size_t x, size_t size);

#endif
