/* What might make a tiling possible. These are only proposals: each must be tried before a user hears of it. */
#ifndef TILE_ADVICE_H
#define TILE_ADVICE_H

#include "tile/problem.h"

typedef enum tile_mend_kind {
    TILE_MEND_FREEDOM,    /* let pieces be turned over, or rotated, or both */
    TILE_MEND_LEFTOVERS,  /* let pieces stay unused */
    TILE_MEND_MONOMINOES, /* add a few single squares */
    TILE_MEND_PARTIAL,    /* let cells stay uncovered */
    TILE_MEND_ONE_FEWER,  /* leave out one piece, and let its cells stay uncovered */
    TILE_MEND_REPEATS,    /* let each piece be used any number of times */
} tile_mend_kind;

typedef struct tile_mend {
    tile_mend_kind kind;
    bool adds_flips, adds_rotations;
    uint64_t monominoes;
    uint32_t left_out; /* the kind of that one piece */
} tile_mend;

enum { TILE_MOST_MENDS = 12 };

/* The nearest first. Of those that are of one kind, each goes further than the one before. */
typedef struct tile_mends {
    tile_mend items[TILE_MOST_MENDS];
    size_t count;
} tile_mends;

tile_mends tile_propose(const tile_problem *problem);

#endif
