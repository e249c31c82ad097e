/* Polyominoes, and the ways of turning them. */
#ifndef TILE_SHAPE_H
#define TILE_SHAPE_H

#include "base/random.h"
#include "grid/grid.h"
#include "grid/neighbours.h"

enum { SHAPE_MOST_CELLS = 1 << 16 };

/* The cells are in reading order, and touch row 0 and column 0. So cells[0] is in row 0, but not always in column 0. */
typedef struct shape {
    uint32_t height, width, area;
    const grid_point *cells;
} shape;

extern const shape shape_single_square;

/* One of the eight symmetries of a square. They are done in this order: the transposition, then the reversals. */
typedef unsigned shape_motion;
enum { MOTION_REVERSES_COLUMNS = 1, MOTION_REVERSES_ROWS = 2, MOTION_TRANSPOSES = 4, MOTION_COUNT = 8 };

/* Does it turn a piece over? Each of its three parts is a reflection, so an odd number of them does. */
static inline bool motion_flips(shape_motion motion) {
    return __builtin_parity(motion);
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
    if (motion & MOTION_TRANSPOSES)
        return motion_with_axes_swapped(motion);
    return motion;
}

/* Where a point in a box of this size goes. */
static inline grid_point motion_apply(shape_motion motion, grid_point point, uint32_t height, uint32_t width) {
    grid_point moved = point;
    grid_point last = {height - 1, width - 1};
    if (motion & MOTION_TRANSPOSES) {
        moved = (grid_point){point.column, point.row};
        last = (grid_point){width - 1, height - 1};
    }

    if (motion & MOTION_REVERSES_ROWS)
        moved.row = last.row - moved.row;
    if (motion & MOTION_REVERSES_COLUMNS)
        moved.column = last.column - moved.column;
    return moved;
}

/* Sorts and shifts `area` different cells in place, at least one. The shape points at them. */
shape shape_from_cells(grid_point *cells, uint32_t area);

/* The new shape's cells go into `buffer`, which holds as many as the old shape has, and may be the old shape's own. */
shape shape_moved(const shape *self, shape_motion motion, grid_point *buffer);

bool shape_equals(const shape *one, const shape *other);
bool shape_has(const shape *self, int64_t row, int64_t column);

/* Does the shape have the cell that lies across this side of `cell`? */
bool shape_has_beside(const shape *self, grid_point cell, grid_side side);

/* The sum of this over a shape's cells is its hash, so the cells may come in any order. */
static inline uint64_t shape_hash_cell(uint32_t row, uint32_t column) {
    uint64_t both = (uint64_t)row << 32 | column;
    return mix_bits(both + 1); /* Without the 1, the cell at (0, 0) would add nothing to a hash. */
}

uint64_t shape_hash(const shape *self);

/* Is it in one part, joined by sides? */
gw_status shape_is_connected(const shape *self, bool *connected, gw_reason *why);

#endif
