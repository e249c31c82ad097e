/* How a grid's cells are laid. Bricks and hexagons differ only in how they are drawn: in both, rows 2, 4, 6, ... sit
 * half a cell to the right, so that a cell has six neighbours.
 *
 *     . . . .        . x x .
 *     . . x .         x o x .
 *     . x o x        . x x .
 *     . . x .         . . . .
 *     square         shifted
 */
#ifndef GRID_LAYOUT_H
#define GRID_LAYOUT_H

#include "grid/grid.h"
#include "grid/neighbours.h"

typedef enum grid_layout { LAYOUT_SQUARE, LAYOUT_BRICK, LAYOUT_HEXAGON, LAYOUT_KINDS } grid_layout;

static inline bool layout_is_shifted(grid_layout layout) {
    return layout != LAYOUT_SQUARE;
}

/* Does this row, counted from 0, sit half a cell to the right? */
static inline bool layout_shifts_row(grid_layout layout, uint32_t row) {
    return layout_is_shifted(layout) && row % 2 == 1;
}

/* The ways in which cells line up. Each leads forward in reading order. Shifted rows have no columns. */
typedef enum grid_way { WAY_ACROSS, WAY_DOWN_RIGHT, WAY_DOWN_LEFT, WAY_DOWN, MOST_WAYS } grid_way;

static inline unsigned layout_way_count(grid_layout layout) {
    return layout_is_shifted(layout) ? WAY_DOWN : MOST_WAYS;
}

/* To the next cell in line, from a cell of this row. */
static inline grid_step layout_step(grid_layout layout, uint32_t row, grid_way way) {
    static const grid_step on_squares[MOST_WAYS] = {{0, 1}, {1, 1}, {1, -1}, {1, 0}};
    static const grid_step from_plain_row[] = {{0, 1}, {1, 0}, {1, -1}};
    static const grid_step from_shifted_row[] = {{0, 1}, {1, 1}, {1, 0}};
    assert(way < layout_way_count(layout));

    if (!layout_is_shifted(layout))
        return on_squares[way];
    return layout_shifts_row(layout, row) ? from_shifted_row[way] : from_plain_row[way];
}

/* These two may leave the grid. A step back from row or column 0 wraps round, and so is out of range too. */
static inline grid_point layout_point_after(grid_layout layout, grid_point at, grid_way way) {
    grid_step step = layout_step(layout, at.row, way);
    return (grid_point){at.row + step.down, at.column + step.across};
}

static inline grid_point layout_point_before(grid_layout layout, grid_point at, grid_way way) {
    grid_step step = layout_step(layout, at.row - 1, way);
    return (grid_point){at.row - step.down, at.column - step.across};
}

/* Between the middles of two cells that share a side. */
enum { SPACING_OF_NEIGHBOURS = 4 };

/* The square of the straight distance that a step covers, from a cell of this row, in quarters. Shifted rows are
 * measured as hexagons, so that all six neighbours are equally near. */
static inline uint64_t layout_spacing(grid_layout layout, uint32_t row, grid_step step) {
    int64_t down = step.down;
    int64_t half_cells = 2 * (int64_t)step.across;
    if (!layout_is_shifted(layout))
        return (uint64_t)(half_cells * half_cells + 4 * down * down);

    if (down % 2 != 0)
        half_cells += layout_shifts_row(layout, row) ? -1 : 1;
    return (uint64_t)(half_cells * half_cells + 3 * down * down);
}

#endif
