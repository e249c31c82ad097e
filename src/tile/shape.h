/* Polyominoes, and the ways of turning them. */
#ifndef TILE_SHAPE_H
#define TILE_SHAPE_H

#include "grid/grid.h"

enum { SHAPE_MOST_CELLS = 1 << 16 };

/* The cells are in reading order, and touch row 0 and column 0. So cells[0] is in row 0, but not always in column 0. */
typedef struct shape {
    uint32_t height, width, area;
    const grid_point *cells;
} shape;

/* One of the eight symmetries of a square. They are done in this order: the transposition, then the reversals. */
typedef unsigned shape_motion;
enum { MOTION_REVERSES_COLUMNS = 1, MOTION_REVERSES_ROWS = 2, MOTION_TRANSPOSES = 4, MOTION_COUNT = 8 };

/* Does it turn a piece over? */
static inline bool motion_flips(shape_motion motion) {
    return (motion ^ motion >> 1 ^ motion >> 2) & 1;
}

/* The motion that reverses rows where this one reverses columns, and the other way round. */
static inline shape_motion motion_with_axes_swapped(shape_motion motion) {
    shape_motion swapped = motion & MOTION_TRANSPOSES;
    if (motion & MOTION_REVERSES_COLUMNS)
        swapped |= MOTION_REVERSES_ROWS;
    if (motion & MOTION_REVERSES_ROWS)
        swapped |= MOTION_REVERSES_COLUMNS;
    return swapped;
}

/* The two quarter turns undo each other, and every other motion undoes itself. */
static inline shape_motion motion_inverse(shape_motion motion) {
    return motion & MOTION_TRANSPOSES ? motion_with_axes_swapped(motion) : motion;
}

/* Where a point in a box of this size goes. */
static inline grid_point motion_apply(shape_motion motion, grid_point point, uint32_t height, uint32_t width) {
    bool transposes = motion & MOTION_TRANSPOSES;
    grid_point moved = transposes ? (grid_point){point.column, point.row} : point;
    if (motion & MOTION_REVERSES_ROWS)
        moved.row = (transposes ? width : height) - 1 - moved.row;
    if (motion & MOTION_REVERSES_COLUMNS)
        moved.column = (transposes ? height : width) - 1 - moved.column;
    return moved;
}

/* Sorts and shifts `area` different cells in place, at least one. The shape points at them. */
shape shape_from_cells(grid_point *cells, uint32_t area);

/* `room` takes the new shape's cells, and has space for as many as the old one has. */
shape shape_moved(const shape *self, shape_motion motion, grid_point *room);

bool shape_equals(const shape *one, const shape *other);
bool shape_has(const shape *self, int64_t row, int64_t column);

/* The sum of this over a shape's cells is its hash, so the cells may come in any order. */
uint64_t shape_hash_cell(uint32_t row, uint32_t column);
uint64_t shape_hash(const shape *self);

/* Is it in one part, joined by sides? */
gw_status shape_is_connected(const shape *self, bool *connected, gw_reason *why);

#endif
