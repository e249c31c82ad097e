#include "tile/walk/trail.h"

#include <string.h>

gw_status trail_reserve(trail *self, size_t capacity, pool *owner, gw_reason *why) {
    if (capacity <= self->capacity)
        return GW_OK;
    if (capacity > UINT32_MAX)
        return budget_memory_failure(owner->budget, why);

    trail_step *steps = pool_resize(owner, self->steps, capacity, sizeof *steps);
    if (!steps)
        return pool_failure(owner, why);
    self->steps = steps;
    self->capacity = capacity;
    self->count = MAX(self->count, TRAIL_START + 1);

    pool_drop(owner, self->new_index);
    TRY_NEW(self->new_index, capacity, owner, why);
    return GW_OK;
}

/* Until the trail is closed up, `new_index` only says whether a step is kept. */
void trail_begin_clearing(trail *self) {
    memset(self->new_index, 0, self->count * sizeof *self->new_index);
}

void trail_keep(trail *self, uint32_t last) {
    for (uint32_t step = last; step != TRAIL_START && !self->new_index[step]; step = self->steps[step].before)
        self->new_index[step] = true;
}

/* A step comes after the one before it, so that has its new index in time. */
void trail_close_up(trail *self) {
    uint32_t kept = TRAIL_START + 1;
    for (size_t i = kept; i < self->count; i++) {
        if (!self->new_index[i])
            continue;

        trail_step step = self->steps[i];
        self->steps[kept] = (trail_step){self->new_index[step.before], step.label};
        self->new_index[i] = kept++;
    }
    self->count = kept;
}
