/* Hopcroft and Karp's method. First pair cells greedily. Then look for paths from an unpaired dark cell to an unpaired
 * light one, that go by turns across an unused side and along a pair. Flipping such a path adds a pair:
 *
 *     D   L = D   L = D   L      becomes      D = L   D = L   D = L
 *
 * Each round searches from all unpaired dark cells at once, and flips as many separate paths as it finds. When a round
 * finds none, no matching is larger. */
#include "grid/matching.h"

#include <string.h>

#include "base/random.h"
#include "grid/neighbours.h"

enum { UNREACHED = 0, FIRST_DEPTH = 1 };

/* The order in which sides are tried. The first two lead to cells that come later in reading order. */
static const grid_side side_order[SQUARE_SIDES] = {SIDE_RIGHT, SIDE_DOWN, SIDE_LEFT, SIDE_UP};
enum { FORWARD_SIDES = 2 };

static inline int32_t offset_of(const grid_matching *self, unsigned turn) {
    return (int32_t)square_offset(side_order[turn], (uint32_t)self->stride);
}

static bool is_unpaired(const grid_matching *self, int32_t place) {
    return self->open[place] && self->partner[place] == NO_PARTNER;
}

static bool is_dark(const grid_matching *self, int32_t place) {
    int32_t row = place / self->stride;
    int32_t column = place % self->stride;
    return (row + column) % 2 != 0;
}

static void pair_up(grid_matching *self, int32_t one, int32_t other) {
    self->partner[one] = other;
    self->partner[other] = one;
}

static void pair_greedily(grid_matching *self, uint64_t seed) {
    rng random = rng_from(seed, 0);
    const int32_t forward[FORWARD_SIDES] = {offset_of(self, 0), offset_of(self, 1)};

    for (int32_t place = 0; place < self->size; place++) {
        if (!self->open[place])
            continue;

        unsigned first = seed ? rng_below(&random, FORWARD_SIDES) : 0;
        for (unsigned i = 0; i < FORWARD_SIDES && self->partner[place] == NO_PARTNER; i++) {
            int32_t other = place + forward[(first + i) % FORWARD_SIDES];
            if (is_unpaired(self, other)) {
                pair_up(self, place, other);
                self->count++;
            }
        }
    }
}

/* Searches breadth first from the `count` cells in the queue, and gives a depth to each cell of their colour that a
 * path reaches. Returns how many cells are in the queue at the end. */
static size_t measure_depths(grid_matching *self, size_t count) {
    memset(self->depth, UNREACHED, (size_t)self->size * sizeof *self->depth);
    for (size_t i = 0; i < count; i++)
        self->depth[self->queue[i]] = FIRST_DEPTH;

    for (size_t next = 0; next < count; next++) {
        int32_t place = self->queue[next];

#pragma GCC unroll 4
        for (unsigned turn = 0; turn < SQUARE_SIDES; turn++) {
            int32_t beside = place + offset_of(self, turn);
            if (!self->open[beside])
                continue;

            int32_t beyond = self->partner[beside];
            if (beyond != NO_PARTNER && self->depth[beyond] == UNREACHED) {
                self->depth[beyond] = self->depth[place] + 1;
                self->queue[count++] = beyond;
            }
        }
    }
    return count;
}

/* `path` has the dark cells, and `light` is the unpaired cell beside the last of them. */
static void flip_path(grid_matching *self, const int32_t *path, int32_t length, int32_t light) {
    for (int32_t i = length - 1; i >= 0; i--) {
        int32_t freed = self->partner[path[i]];
        pair_up(self, path[i], light);
        light = freed;
    }
    assert(light == NO_PARTNER);
}

/* Searches depth first for a path from an unpaired dark cell, and flips it if there is one. A cell that has been tried
 * loses its depth, so each is entered once a round. */
static bool add_pair_from(grid_matching *self, int32_t start, int32_t *path) {
    int32_t length = 0;
    path[length++] = start;

    while (length > 0) {
        int32_t place = path[length - 1];
        int32_t onward = NO_PARTNER;
        self->depth[place] = UNREACHED;

#pragma GCC unroll 4
        for (unsigned turn = 0; turn < SQUARE_SIDES; turn++) {
            int32_t light = place + offset_of(self, turn);
            if (!self->open[light])
                continue;

            int32_t dark = self->partner[light];
            if (dark == NO_PARTNER) {
                flip_path(self, path, length, light);
                return true;
            }
            if (self->depth[dark] == FIRST_DEPTH + length)
                onward = dark;
        }

        if (onward == NO_PARTNER)
            length--;
        else
            path[length++] = onward;
    }
    return false;
}

/* One round. Returns how many pairs it added. */
static size_t add_pairs(grid_matching *self, int32_t *path) {
    size_t starts = 0;
    for (int32_t place = 0; place < self->size; place++)
        if (is_unpaired(self, place) && is_dark(self, place))
            self->queue[starts++] = place;

    measure_depths(self, starts);

    size_t added = 0;
    for (size_t i = 0; i < starts; i++)
        if (add_pair_from(self, self->queue[i], path))
            added++;
    return added;
}

gw_status grid_match(grid_matching *self, uint64_t seed, pool *scratch, gw_reason *why) {
    size_t size = (size_t)self->size;
    int32_t *path;
    TRY_NEW(self->partner, size, scratch, why);
    TRY_NEW(self->depth, size, scratch, why);
    TRY_NEW(self->queue, size, scratch, why);
    TRY_NEW(path, size, scratch, why);

    static_assert(NO_PARTNER == -1, "every byte of it is the same, so memset can write it");
    memset(self->partner, NO_PARTNER, size * sizeof *self->partner);
    pair_greedily(self, seed);

    size_t added;
    do {
        added = add_pairs(self, path);
        self->count += added;
        TRY(budget_poll(scratch->budget, why));
    } while (added > 0);
    return GW_OK;
}

/* No path from an unpaired cell can be flipped. So every neighbour of the cells that it reaches is the partner of one
 * of them, and only the cell itself has no partner. */
void grid_matching_find_crowd(grid_matching *self) {
    int32_t place = 0;
    while (!is_unpaired(self, place)) {
        place++;
        assert(place < self->size);
    }

    self->queue[0] = place;
    self->crowd_size = measure_depths(self, 1);
}
