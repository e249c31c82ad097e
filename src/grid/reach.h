/* How far a rule reaches: which cells are near a given cell, marked o here.
 *
 *     . . . . .     . . . . .     x x x x x     . . x . .     . . . . .     . . x . .
 *     . . x . .     . x x x .     x x x x x     . . x . .     . . . . .     . . x . .
 *     . x o x .     . x o x .     x x o x x     x x o x x     x x o x x     . . o . .
 *     . . x . .     . x x x .     x x x x x     . . x . .     . . . . .     . . x . .
 *     . . . . .     . . . . .     x x x x x     . . x . .     . . . . .     . . x . .
 *       sides       diagonals     within=2       line=2          row         column
 *
 * Nearness goes both ways, and holes do not block it.
 *
 * Where every other row is shifted, a rule reaches along a row, or so many steps from side to side:
 *
 *      . x x x .
 *     . x x x x .       So questions about steps take the row that the step starts from. Code that is right only for
 *      x x o x x        square cells must ask reach_is_on_squares.
 *     . x x x x .
 *      . x x x .
 */
#ifndef GRID_REACH_H
#define GRID_REACH_H

#include <stdlib.h>

#include "grid/neighbours.h"

typedef enum reach_kind {
    REACH_SIDES,
    REACH_DIAGONALS,
    REACH_WITHIN,
    REACH_LINE,
    REACH_ROW,
    REACH_COLUMN,
    REACH_KINDS
} reach_kind;

/* The fields are for reach.h and reach.c alone. */
typedef struct grid_reach {
    uint32_t rows, columns; /* how far it goes each way */
    bool is_box;            /* it goes both ways at once; otherwise it is a cross */
    uint32_t steps;         /* how far it goes on shifted rows, before any clipping; 0 on squares */
} grid_reach;

bool reach_kind_has_distance(reach_kind kind);

/* `distance` is from 1, and is ignored by the kinds that have none. */
grid_reach reach_make(reach_kind kind, uint64_t distance);

/* The others speak of corners or columns, which shifted rows lack. */
bool reach_kind_suits_shifted_rows(reach_kind kind);

grid_reach reach_make_shifted(reach_kind kind, uint64_t distance);

/* Leaves out the steps that are too long for a grid of this size, which is at least 1 x 1. */
grid_reach reach_clip(grid_reach reach, uint32_t height, uint32_t width);

/* Leaves out all steps but those across a side. */
grid_reach reach_clip_to_sides(grid_reach reach);

/* Are the cells squares, in straight rows and columns? Arguments from a chessboard or a 2 x 2 block need that. */
bool reach_is_on_squares(grid_reach reach);

/* Does it reach the cells that share a side, and no others? */
bool reach_is_sides(grid_reach reach);

/* Is every pair of cells that is near under `inner` also near under `outer`? */
bool reach_contains(grid_reach outer, grid_reach inner);

/* The most rows, and the most columns, that a near cell can be away. Both fit an int. */
typedef struct reach_margins {
    uint32_t rows, columns;
} reach_margins;

static inline reach_margins reach_margins_of(grid_reach reach) {
    return (reach_margins){reach.rows, reach.columns};
}

/* In each row within the margins, the near cells are one run: the cell's own column, and so many on each side of it. */
typedef struct reach_span {
    uint32_t left, right;
} reach_span;

/* The run that is `down` rows below a cell of this row, or above it if that is negative. */
static inline reach_span reach_span_at(grid_reach reach, uint32_t row, int down) {
    uint32_t rows = (uint32_t)abs(down);
    assert(rows <= reach.rows);

    /* Each row takes half a cell off both ends. A row that is out of line loses its odd half at one end alone. */
    if (reach.steps > 0) {
        uint32_t shorter = MIN(reach.steps - (rows + 1) / 2, reach.columns);
        uint32_t longer = MIN(reach.steps - rows / 2, reach.columns);
        return row % 2 == 0 ? (reach_span){longer, shorter} : (reach_span){shorter, longer};
    }

    if (reach.is_box || down == 0)
        return (reach_span){reach.columns, reach.columns};
    return (reach_span){0, 0};
}

/* Does this step, from a cell of this row, lead to a near cell? It must lead to another cell. */
static inline bool reach_has_step(grid_reach reach, uint32_t row, grid_step step) {
    assert(step.down != 0 || step.across != 0);
    if ((uint32_t)abs(step.down) > reach.rows)
        return false;

    reach_span span = reach_span_at(reach, row, step.down);
    return step.across >= -(int)span.left && step.across <= (int)span.right;
}

/* A rectangle whose cells are all near each other, wherever it is put. */
typedef struct reach_block {
    uint32_t height, width;
} reach_block;

enum { REACH_MOST_BLOCKS = 2 };

/* For squares. Stores the largest blocks, from the widest to the tallest, and returns how many there are: one for a
 * box, and one for each arm of a cross. */
unsigned reach_blocks(grid_reach reach, reach_block blocks[REACH_MOST_BLOCKS]);

/* For shifted rows: the tallest block, with its width in half cells. It holds the cells whose middles lie in it. */
reach_block reach_shifted_block(grid_reach reach);

/* For shifted rows: two cells are near if they are within its margins, and within so many steps of each other. */
static inline uint32_t reach_steps(grid_reach reach) {
    assert(reach.steps > 0);
    return reach.steps;
}

#endif
