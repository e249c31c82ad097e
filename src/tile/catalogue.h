/* The pieces and sets that have names. */
#ifndef TILE_CATALOGUE_H
#define TILE_CATALOGUE_H

#include "tile/shape.h"

enum { CATALOGUE_MOST_CELLS = 8 };

typedef struct named_piece {
    const char *name;
    const char *drawing; /* '#' for a cell, and '/' between rows */
    const char *set;     /* the set that holds it, or NULL */
    bool other_hand;     /* the mirror image of the one before it, so in the set only where pieces cannot be flipped */
} named_piece;

typedef struct catalogue {
    const named_piece *pieces;
    size_t count;
} catalogue;

/* Those of up to six cells, smallest first. */
extern const catalogue small_pieces;

/* A set whose pieces are named by its prefix and a number from 1. */
typedef struct large_set {
    const char *name, *prefix;
    uint32_t area;
} large_set;

enum { LARGE_SETS = 2 };
extern const large_set large_sets[LARGE_SETS];

/* Makes the pieces of such a set (large_sets.c). */
gw_status catalogue_grow(const large_set *set, pool *owner, catalogue *made, gw_reason *why);

/* The shape points at its cells in `buffer`. */
shape catalogue_shape(const named_piece *piece, grid_point buffer[CATALOGUE_MOST_CELLS]);

#endif
