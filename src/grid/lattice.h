/* A regular pattern of cells that keep out of each other's reach, and lie about as close as that allows.
 *
 *     x . x . x .        x . . x . .
 *     . . . . . .        . . x . . x
 *     x . x . x .        . x . . x .
 *      diagonals           line=2
 *
 * A lattice can be put in several positions, its phases, and each cell belongs to exactly one of them. */
#ifndef GRID_LATTICE_H
#define GRID_LATTICE_H

#include "grid/reach.h"

/* Every regular pattern has this form, and just one. */
typedef struct grid_lattice {
    uint32_t rows, columns; /* a phase has every so many of the columns, and in each, every so many of the rows */
    uint32_t shear;         /* each of its columns is so many rows higher than the one before */
} grid_lattice;

/* On shifted rows, a lattice's columns slant down to the left, in a straight line. */
static inline uint32_t lattice_column(bool is_shifted, uint32_t row, uint32_t column) {
    return is_shifted ? column + (row + 1) / 2 : column;
}

/* The reaches must be clipped to a grid. With just one, no two cells of a phase are near. With several the lattice is
 * only a good guess, which suits those that need the most space. With none, it has every cell. */
grid_lattice lattice_for_reaches(const grid_reach *reaches, size_t count);

static inline uint32_t lattice_phases(grid_lattice lattice) {
    return lattice.rows * lattice.columns;
}

/* `column` is as lattice_column gives it. */
static inline uint32_t lattice_phase_at(grid_lattice lattice, uint32_t row, uint32_t column) {
    assert(lattice.rows > 0 && lattice.columns > 0);
    uint64_t sheared_row = row + (uint64_t)lattice.shear * (column / lattice.columns);
    return column % lattice.columns * lattice.rows + (uint32_t)(sheared_row % lattice.rows);
}

#endif
