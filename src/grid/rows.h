/* A grid of letters that can be read again and again, row by row. It is either held, or generated as it is asked for,
 * so that an answer may be far larger than memory. Whoever reads it need not know which. */
#ifndef GRID_ROWS_H
#define GRID_ROWS_H

#include "grid/grid.h"

/* `count` cells of a row, from the column `first`. */
typedef struct grid_span {
    uint32_t row, first, count;
} grid_span;

/* Spans may be asked for in any order, but reading order is what must be quick. */
typedef void span_maker(void *maker, grid_span span, char *letters);

typedef struct grid_rows {
    uint32_t height, width;
    uint32_t span_width; /* rows are cut into spans of this many cells, and only whole ones are asked of `make` */
    const char *held;    /* row after row; NULL if they are generated */

    span_maker *make;
    void *maker;
    char *latest; /* the letters of `latest_span` */
    grid_span latest_span;
} grid_rows;

grid_rows rows_held(uint32_t height, uint32_t width, const char *letters);

/* For rows whose size, `span_width`, `make` and `maker` are set. */
gw_status rows_start_generating(grid_rows *self, pool *owner, gw_reason *why);

/* The span that this cell is in. */
static inline grid_span rows_span_at(const grid_rows *self, uint32_t row, uint32_t column) {
    assert(self->span_width > 0);
    uint32_t first = column < self->span_width ? 0 : column - column % self->span_width;
    return (grid_span){row, first, MIN(self->span_width, self->width - first)};
}

/* Puts a whole span straight where it is wanted, such as in a buffer of output. */
void rows_copy(const grid_rows *self, grid_span span, char *letters);

/* The letters from this cell to the end of its span. They last until the next call. */
const char *rows_from(grid_rows *self, uint32_t row, uint32_t column);

#endif
