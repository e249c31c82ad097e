/* Hopcroft and Karp's method. Pair cells greedily. Then, from every unpaired dark cell at once, spread along paths that
 * leave by an unused side and return by a pair; each that ends at an unpaired light cell is turned, which adds a pair.
 */
#include "grid/matching.h"

#include <string.h>

#include "base/random.h"

enum { UNREACHED = 0 };

static int32_t step(const grid_matching *self, unsigned direction) {
    return (direction & 1 ? self->stride : 1) * (direction & 2 ? -1 : 1);
}

static void pair_greedily(grid_matching *self, uint64_t seed) {
    rng random = rng_from(seed, 0);
    for (int32_t place = 0; place < self->size; place++) {
        unsigned first = seed && self->open[place] ? rng_below(&random, 2) : 0;
        for (unsigned i = 0; i < 2 && self->open[place] && self->partner[place] == NO_PARTNER; i++) {
            int32_t other = place + step(self, first ^ i);
            if (self->open[other] && self->partner[other] == NO_PARTNER) {
                self->partner[place] = other;
                self->partner[other] = place;
                self->count++;
            }
        }
    }
}

/* From the first `count` in the queue. Returns how many are in it at the end. */
static size_t spread(grid_matching *self, size_t count) {
    for (size_t i = 0; i < count; i++)
        self->depth[self->queue[i]] = 1;
    for (size_t next = 0; next < count; next++)
        for (unsigned direction = 0; direction < 4; direction++) {
            int32_t place = self->queue[next], light = place + step(self, direction);
            int32_t dark = self->open[light] ? self->partner[light] : NO_PARTNER;
            if (dark != NO_PARTNER && self->depth[dark] == UNREACHED) {
                self->depth[dark] = self->depth[place] + 1;
                self->queue[count++] = dark;
            }
        }
    return count;
}

/* A cell that has been tried loses its depth, so each is entered once a round. */
static bool turn_path(grid_matching *self, int32_t start, int32_t *path) {
    path[0] = start;
    for (int32_t length = 1; length;) {
        int32_t place = path[length - 1], onward = NO_PARTNER;
        self->depth[place] = UNREACHED;
        for (unsigned direction = 0; direction < 4; direction++) {
            int32_t light = place + step(self, direction);
            if (!self->open[light])
                continue;
            if (self->partner[light] != NO_PARTNER) {
                onward = self->depth[self->partner[light]] == length + 1 ? self->partner[light] : onward;
                continue;
            }
            while (length--) {
                int32_t freed = self->partner[path[length]];
                self->partner[path[length]] = light;
                self->partner[light] = path[length];
                light = freed;
            }
            return true;
        }
        if (onward == NO_PARTNER)
            length--;
        else
            path[length++] = onward;
    }
    return false;
}

gw_status grid_match(grid_matching *self, uint64_t seed, pool *scratch, gw_reason *why) {
    int32_t *path;
    TRY_NEW(self->partner, (size_t)self->size, scratch, why);
    TRY_NEW(self->depth, (size_t)self->size, scratch, why);
    TRY_NEW(self->queue, (size_t)self->size, scratch, why);
    TRY_NEW(path, (size_t)self->size, scratch, why);
    memset(self->partner, 0xFF, (size_t)self->size * sizeof *self->partner);
    pair_greedily(self, seed);
    for (size_t before = SIZE_MAX; before != self->count;) {
        size_t unpaired = 0;
        before = self->count;
        memset(self->depth, 0, (size_t)self->size * sizeof *self->depth);
        for (int32_t place = 0; place < self->size; place++)
            if (self->open[place] && self->partner[place] == NO_PARTNER &&
                (place / self->stride + place % self->stride) % 2)
                self->queue[unpaired++] = place;
        spread(self, unpaired);
        for (size_t i = 0; i < unpaired; i++)
            self->count += turn_path(self, self->queue[i], path);
        TRY(budget_poll(scratch->budget, why));
    }
    return GW_OK;
}

void grid_matching_find_crowd(grid_matching *self) {
    int32_t place = 0;
    while (!self->open[place] || self->partner[place] != NO_PARTNER)
        place++;
    memset(self->depth, 0, (size_t)self->size * sizeof *self->depth);
    self->queue[0] = place;
    self->crowded = spread(self, 1);
}
