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

/* The fields are for lattice.h and lattice.c alone. */
typedef struct grid_lattice {
    uint32_t rows, columns; /* it repeats after so many of each */
    uint32_t shear;         /* each column is so many rows higher than the one before */
} grid_lattice;

/* The reaches must be clipped to a grid. With just one, no two cells of a phase are near. With several the lattice is
 * only a good guess, which suits those that need the most space. With none, it has every cell. */
grid_lattice lattice_for_reaches(const grid_reach *reaches, size_t count);

static inline uint32_t lattice_phases(grid_lattice lattice) {
    return lattice.rows * lattice.columns;
}

static inline bool lattice_has(grid_lattice lattice, uint32_t phase, uint32_t row, uint32_t column) {
    uint32_t sheared_row = row + lattice.shear * column;
    return sheared_row % lattice.rows == phase % lattice.rows && column % lattice.columns == phase / lattice.rows;
}

#endif
