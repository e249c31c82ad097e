/* The partly decided grid that colour and tile start from. Rows and columns count from 0.
 *
 * It has one of two forms. A drawn grid has a mark for every cell. A described one takes no memory for its cells:
 * it is a free rectangle, less a few holes, whose top row may be letters borrowed from the input. */
#ifndef GRID_GRID_H
#define GRID_GRID_H

#include "base/pool.h"

enum { GRID_MOST_SIDE = 1 << 20, GRID_MOST_DRAWN_CELLS = 1 << 26 };

/* GRID_PIN + k is a cell already decided as the k-th of the map's pin names. */
typedef uint16_t grid_mark;
enum { GRID_NO_CELL = 0, GRID_FREE = 1, GRID_PIN = 2 };

typedef struct grid_point {
    uint32_t row, column;
} grid_point;

typedef struct grid {
    uint32_t height, width;
    grid_mark *marks;        /* row after row; NULL in a described grid */
    const grid_point *holes; /* described grids only; all different */
    size_t hole_count;
    const char *top_row; /* described grids only, or NULL: `width` letters, 'A' + k for pin k */
} grid;

static inline uint64_t grid_area(const grid *self) {
    return (uint64_t)self->height * self->width;
}

/* For a drawn grid. Places outside it are GRID_NO_CELL. */
static inline grid_mark grid_at(const grid *self, int64_t row, int64_t column) {
    bool inside = row >= 0 && row < self->height && column >= 0 && column < self->width;
    return inside ? self->marks[row * self->width + column] : GRID_NO_CELL;
}

#endif
