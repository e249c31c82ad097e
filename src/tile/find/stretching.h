/* L-trominoes on any rectangle, whole or less one cell, a row at a time. */
#ifndef TILE_FIND_STRETCHING_H
#define TILE_FIND_STRETCHING_H

#include "grid/grid.h"

enum {
    STRETCH_PERIOD = 6, /* the width of a band */
    STRETCH_MOST_CORE = 16,
    STRETCH_MOST_MODEL = STRETCH_MOST_CORE + 2 * STRETCH_PERIOD,
};

/* One side of the rectangle, cut in three. `before` and `after` are multiples of the period. */
typedef struct stretch_axis {
    uint32_t before, core, after;
} stretch_axis;

typedef struct stretching {
    stretch_axis rows, columns;
    char model[STRETCH_MOST_MODEL][STRETCH_MOST_MODEL]; /* the letters of the core, with one band on each side */
} stretching;

/* GW_IMPOSSIBLE with the reason, or GW_OK if there is a tiling. `hole` may be NULL. */
gw_status stretching_decide(uint32_t height, uint32_t width, const grid_point *hole, gw_reason *why);

/* For a rectangle that has a tiling. */
gw_status stretching_start(stretching *self, uint32_t height, uint32_t width, const grid_point *hole, uint64_t seed,
                           gw_reason *why);

/* Writes the letters of one row. */
void stretching_row(const stretching *self, uint32_t row, char *letters);

#endif
