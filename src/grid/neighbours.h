/* Which cells of a grid touch. This is the one place that says so. */
#ifndef GRID_NEIGHBOURS_H
#define GRID_NEIGHBOURS_H

#include "base/basics.h"

/* From one cell to another. */
typedef struct grid_step {
    int down, across;
} grid_step;

/* The sides of a square cell, in the reading order of the cells beyond them. */
typedef enum grid_side { SIDE_UP, SIDE_LEFT, SIDE_RIGHT, SIDE_DOWN, SQUARE_SIDES } grid_side;

static const grid_step square_steps[SQUARE_SIDES] = {
    [SIDE_UP] = {-1, 0},
    [SIDE_LEFT] = {0, -1},
    [SIDE_RIGHT] = {0, 1},
    [SIDE_DOWN] = {1, 0},
};

/* For square cells that are numbered row * width + column: what a step across this side adds to the number. */
static inline int64_t square_offset(grid_side side, uint32_t width) {
    return (int64_t)square_steps[side].down * width + square_steps[side].across;
}

/* Stores the numbers of the cells that share a side with `cell`, in reading order, and returns how many there are. */
static inline unsigned square_neighbours(uint32_t height, uint32_t width, uint32_t cell, uint32_t found[SQUARE_SIDES]) {
    uint32_t row = cell / width;
    uint32_t column = cell % width;
    unsigned count = 0;

#pragma GCC unroll 4
    for (grid_side side = 0; side < SQUARE_SIDES; side++) {
        /* A step back from row or column 0 wraps round, and so is out of range too. */
        uint32_t next_row = row + (uint32_t)square_steps[side].down;
        uint32_t next_column = column + (uint32_t)square_steps[side].across;
        if (next_row < height && next_column < width)
            found[count++] = next_row * width + next_column;
    }
    return count;
}

#endif
