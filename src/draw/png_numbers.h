/* The numbers beside a pattern's rows and above its columns, in a PNG. */
#ifndef DRAW_PNG_NUMBERS_H
#define DRAW_PNG_NUMBERS_H

#include "draw/band.h"

/* Lengths are in pixels. With no numbers it is all 0. */
typedef struct grid_numbers {
    size_t scale;
    size_t width, height; /* of the space that they take, left of the cells and above them */
    uint32_t column_step; /* 1 if every column has its number, 5 if every fifth has, and so on */
} grid_numbers;

/* For panels of at most so many rows and columns. */
grid_numbers plan_numbers(cell_shape shape, uint32_t rows, uint32_t columns);

/* In both of these, the panel's cells start at `x`. */
void paint_column_numbers(const grid_numbers *self, const band *pixels, cell_shape shape, const panel *part, size_t x);
void paint_row_number(const grid_numbers *self, const band *pixels, cell_shape shape, uint32_t row, size_t x);

#endif
