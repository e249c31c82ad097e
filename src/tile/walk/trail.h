/* How each position was reached, for a search that holds many positions at once. A position has the index of its last
 * step, and each step that of the step before. Steps that no position leads back through are cleared now and then. */
#ifndef TILE_WALK_TRAIL_H
#define TILE_WALK_TRAIL_H

#include "base/pool.h"

/* Step 0 is where every position starts from. */
enum { TRAIL_START = 0 };

typedef struct trail_step {
    uint32_t before;
    uint32_t label; /* what was laid, in the search's own terms */
} trail_step;

typedef struct trail {
    trail_step *steps;
    uint32_t *new_index; /* for each step, while clearing out */
    size_t count, capacity;
} trail;

/* Start one as {0}. This lets it hold so many steps in all, and keeps those that it has. */
gw_status trail_reserve(trail *self, size_t capacity, pool *owner, gw_reason *why);

/* To clear out: begin; keep each position's last step; close up; and give each position its step's `new_index`. */
void trail_begin_clearing(trail *self);
void trail_keep(trail *self, uint32_t last);
void trail_close_up(trail *self);

#endif
