/* L-trominoes on a square whose side is a power of 2, less one cell, a row at a time, in three letters. */
#ifndef TILE_FIND_QUARTERING_H
#define TILE_FIND_QUARTERING_H

#include "grid/grid.h"

/* The side of the squares that are drawn ahead; and their patterns: one for each corner lacked, and the hole's. */
enum { QUARTERING_BLOCK = 64, QUARTERING_PATTERNS = 5 };

typedef struct quartering {
    uint32_t side;
    uint32_t block; /* the side of the patterns: QUARTERING_BLOCK, or `side` if that is less */
    grid_point hole;
    char patterns[QUARTERING_PATTERNS][QUARTERING_BLOCK][QUARTERING_BLOCK];
    uint32_t band;                                            /* the row of blocks that `band_patterns` is for */
    uint8_t band_patterns[GRID_MOST_SIDE / QUARTERING_BLOCK]; /* the pattern of each block in it */
} quartering;

void quartering_start(quartering *self, uint32_t side, grid_point hole);

/* Writes the `side` letters of one row. Rows may come in any order, but are quickest in turn. */
void quartering_row(quartering *self, uint32_t row, char *letters);

#endif
