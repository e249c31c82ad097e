/* L-trominoes on a square whose side is a power of 2, less one cell, a row at a time, in three letters. */
#ifndef TILE_FIND_QUARTERING_H
#define TILE_FIND_QUARTERING_H

#include "grid/grid.h"

enum { QUARTERING_BLOCK = 64, QUARTERING_PATTERNS = 5 };

typedef struct quartering {
    uint32_t side, block; /* block: the side of the cached patterns */
    grid_point hole;
    char patterns[QUARTERING_PATTERNS][QUARTERING_BLOCK][QUARTERING_BLOCK];
    uint32_t band; /* the row of blocks that `band_patterns` is for */
    uint8_t band_patterns[GRID_MOST_SIDE / QUARTERING_BLOCK];
} quartering;

void quartering_start(quartering *self, uint32_t side, grid_point hole);
void quartering_row(quartering *self, uint32_t row, char *letters);

#endif
