/* The pieces and sets that have names. */
#ifndef TILE_CATALOGUE_H
#define TILE_CATALOGUE_H

#include "tile/shape.h"

enum { CATALOGUE_MOST_CELLS = 6 };

typedef struct named_piece {
    const char *name;
    const char *drawing; /* '#' for a cell, and '/' between rows */
    const char *set;     /* the set that holds it, or NULL */
    bool other_hand;     /* the mirror image of the one before it, so in the set only where pieces cannot be flipped */
} named_piece;

/* From index 0, smallest first; NULL past the last. */
const named_piece *catalogue_piece(size_t index);

/* The shape points at its cells in `buffer`. */
shape catalogue_shape(const named_piece *piece, grid_point buffer[CATALOGUE_MOST_CELLS]);

#endif
