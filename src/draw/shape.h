/* The shape of a picture's cells, and where each one goes. Lengths are in pixels.
 *
 * A hexagon stands on a point. Its lower tip lies between the upper tips of the next row, so rows overlap:
 *
 *      / \ / \      tip    \ row step
 *     |   |   |            /
 *      \ / \ / \    tip
 *       |   |   |
 *
 * Squares and bricks are the same thing with no tips. */
#ifndef DRAW_SHAPE_H
#define DRAW_SHAPE_H

#include "grid/layout.h"

typedef struct cell_shape {
    grid_layout layout;
    unsigned width, height;
    unsigned tip; /* the height of each */
} cell_shape;

/* Where rows are shifted, the width must be even. */
cell_shape shape_of(grid_layout layout, unsigned width);

static inline unsigned shape_row_step(cell_shape shape) {
    return shape.height - shape.tip;
}

/* The top left corner of the box round a cell. */
static inline size_t shape_left(cell_shape shape, uint32_t row, uint32_t column) {
    size_t shift = layout_shifts_row(shape.layout, row) ? shape.width / 2 : 0;
    return (size_t)column * shape.width + shift;
}

static inline size_t shape_top(cell_shape shape, uint32_t row) {
    return (size_t)row * shape_row_step(shape);
}

size_t shape_grid_width(cell_shape shape, uint32_t rows, uint32_t columns);
size_t shape_grid_height(cell_shape shape, uint32_t rows);

/* Where a column's number goes, in a grid of so many rows. A line straight down from there crosses that column's cell
 * in every row, shifted or not. */
size_t shape_column_middle(cell_shape shape, uint32_t rows, uint32_t column);

/* How many pixels are left out at each end of line `y` of a cell, once `depth` is pared off all round. It is at least
 * half the width if nothing is left. With no depth, the cells of a grid cover every pixel once. */
unsigned shape_inset(cell_shape shape, unsigned y, unsigned depth);

/* The dot on a changed cell, from the corner of its box. It keeps clear of any label. */
typedef struct shape_spot {
    unsigned x, y, radius;
} shape_spot;

shape_spot shape_change_spot(cell_shape shape, bool has_label);

#endif
