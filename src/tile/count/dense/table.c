#include "tile/count/dense/table.h"

#include "base/parallel.h"

enum { BITS_A_TASK = 16 };

/* What a limb may gain from the one below it. */
enum { MOST_CARRY = 1 << (WORD_BITS - LIMB_BITS) };

_Static_assert((int)MOST_GROWTH < MOST_CARRY, "a limb that has been carried must not overflow in one pass");

uint64_t subset_at(uint64_t index, uint64_t mask) {
    uint64_t subset = 0;
    for (; index && mask; index /= 2, mask &= mask - 1)
        if (index % 2)
            subset |= mask & -mask;
    return subset;
}

uint64_t subset_index(uint64_t bits, uint64_t mask) {
    uint64_t index = 0;
    for (uint64_t worth = 1; mask; worth *= 2, mask &= mask - 1)
        if (bits & mask & -mask)
            index |= worth;
    return index;
}

static gw_status add_plane(dense_table *self, gw_reason *why) {
    uint64_t entries = (uint64_t)1 << (self->slot_count + self->counter_bits);
    if (entries > SIZE_MAX / 2)
        return budget_memory_failure(self->memory->budget, why);

    uint64_t *plane;
    TRY_NEW(plane, (size_t)entries + CACHE_LINE_WORDS, self->memory, why);
    pool_prefer_large_pages(plane);

    TRY_GROW(self->planes, self->plane_capacity, self->plane_count + 1, self->memory, why);
    self->planes[self->plane_count++] = cache_line_from(plane);
    self->top_bits = 0;
    return GW_OK;
}

gw_status dense_table_open(dense_table *self, unsigned slot_count, unsigned counter_bits, pool *owner, gw_reason *why) {
    *self = (dense_table){.memory = owner, .slot_count = slot_count, .counter_bits = counter_bits};
    return add_plane(self, why);
}

gw_status dense_table_allow_growth(dense_table *self, uint64_t growth, gw_reason *why) {
    assert(growth > 0 && growth <= MOST_GROWTH);
    if (self->top_bits <= UINT64_MAX / growth - MOST_CARRY)
        return GW_OK;
    return add_plane(self, why);
}

typedef struct copying {
    const dense_table *from;
    dense_table *to;
    uint64_t from_bits, to_bits; /* those of each index that vary */
    size_t entries_a_task;
} copying;

static void copy_some(void *context, size_t task, unsigned worker) {
    const copying *self = context;
    uint64_t first = (uint64_t)task * self->entries_a_task;
    (void)worker;
    if (budget_spent(self->to->memory->budget))
        return;

    uint64_t from_bits = self->from_bits;
    uint64_t to_bits = self->to_bits;
    for (size_t p = 0; p < self->from->plane_count; p++) {
        const uint64_t *from_plane = self->from->planes[p];
        uint64_t *to_plane = self->to->planes[p];
        uint64_t from = subset_at(first, from_bits);
        uint64_t to = subset_at(first, to_bits);

        for (size_t left = self->entries_a_task; left > 0; left--) {
            to_plane[to] = from_plane[from];
            from = next_subset(from, from_bits);
            to = next_subset(to, to_bits);
        }
    }
}

gw_status dense_table_copy(const dense_table *self, unsigned slot_count, dense_table *copy, gw_reason *why) {
    assert(slot_count >= count_bits(self->live));
    TRY(dense_table_open(copy, slot_count, self->counter_bits, self->memory, why));
    while (copy->plane_count < self->plane_count)
        TRY(add_plane(copy, why));
    copy->live = low_bits(slot_count);
    copy->top_bits = self->top_bits;

    copying work = {
        .from = self,
        .to = copy,
        .from_bits = self->live | dense_table_counters(self),
        .to_bits = low_bits(count_bits(self->live)) | dense_table_counters(copy),
    };
    unsigned bits = count_bits(work.from_bits);
    unsigned task_bits = MIN(bits, BITS_A_TASK);
    work.entries_a_task = (size_t)1 << task_bits;

    budget *limits = self->memory->budget;
    parallel_run(limits, parallel_threads(limits), (size_t)1 << (bits - task_bits), copy_some, &work);
    return budget_poll(limits, why);
}
