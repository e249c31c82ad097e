/* What the two halves of the walk for rectangles share: skyline.c lays and lifts pieces, and skyline_valley.c judges
 * each position. */
#ifndef TILE_WALK_SKYLINE_H
#define TILE_WALK_SKYLINE_H

#include "base/parallel.h"
#include "base/random.h"
#include "tile/walk/dead_ends.h"
#include "tile/walk/lengths.h"
#include "tile/walk/uses.h"
#include "tile/walk/walk.h"

/* A level stretch of the skyline. The next one is at another depth. */
typedef struct stretch {
    uint16_t width, depth;
} stretch;

typedef struct position {
    stretch *line;
    size_t length;

    size_t valley; /* its index in `line` */
    uint32_t left; /* its first column */

    /* The forms are tried there in the order `by_size`, starting from one and going round. */
    uint32_t first_tried, tried;

    uint64_t work_before;
    uint64_t *sums[AXES]; /* of the pieces that are left */
} position;

typedef struct skyline_walker {
    walker base;
    const tile_board *board;
    const uint32_t *by_size; /* the forms, largest first */
    uint64_t *most_copies;   /* for each kind */
    size_t length_words;
    bool is_whole;       /* is the region a whole rectangle? Only then is what a column lacks known from its depth */
    bool are_axes_alike; /* has each piece the same lengths across as down? */

    position *positions; /* for each depth */
    uses laid;
    size_t floor;
    bool is_fresh; /* the position has not been looked at yet */
    uint64_t work;

    bool varies_order;
    rng random;
    uint64_t run_work;
    uint64_t next_restart; /* the work at which it starts again, in another order */

    dead_ends dead;
    uint64_t *key;
    size_t no_tiling_from; /* the positions from this depth on have led to no tiling yet */
    uint64_t apart[WORDS_APART];
} skyline_walker;

static inline position *current(const skyline_walker *self) {
    return &self->positions[self->base.depth];
}

/* Sets the current position's `sums`, `valley` and `left`. False if it is a dead end. */
bool skyline_choose_valley(const skyline_walker *self);

#endif
