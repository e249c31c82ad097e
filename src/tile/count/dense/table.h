/* The dense table. A count is the sum of its *limbs*, each worth 2^54 times the one before, and each limb of all the
 * counts is an array of its own: a *plane*. A limb has 64 bits, so many additions can be made, on whole vectors, before
 * its top bits must be carried. A plane is added only when the last could overflow. */
#ifndef TILE_COUNT_DENSE_TABLE_H
#define TILE_COUNT_DENSE_TABLE_H

#include "tile/count/dense/steps.h"

enum { LIMB_BITS = 54 };
#define LIMB_MASK (((uint64_t)1 << LIMB_BITS) - 1)

typedef struct dense_table {
    pool *memory;
    unsigned slot_count, counter_bits;
    uint64_t live; /* the slots that places have. An entry with any other set holds nothing, and is never read */

    uint64_t **planes;
    size_t plane_count, plane_capacity;
    uint64_t top_bits; /* every bit that is set in some limb of the last plane */
} dense_table;

/* It has one plane, and every count is 0. */
gw_status dense_table_open(dense_table *self, unsigned slot_count, unsigned counter_bits, pool *owner, gw_reason *why);

/* Makes sure that the counts can grow so many times larger. */
gw_status dense_table_allow_growth(dense_table *self, uint64_t growth, gw_reason *why);

/* Makes a copy with `slot_count` slots, all of them live. The original's live slots become its lowest, in order. */
gw_status dense_table_copy(const dense_table *self, unsigned slot_count, dense_table *copy, gw_reason *why);

enum { CACHE_LINE_WORDS = 8 };

/* The first word from this one on that starts a cache line. */
static inline uint64_t *cache_line_from(uint64_t *word) {
    size_t into_line = (uintptr_t)word / sizeof *word % CACHE_LINE_WORDS;
    return word + (CACHE_LINE_WORDS - into_line) % CACHE_LINE_WORDS;
}

static inline uint64_t low_bits(unsigned count) {
    return ((uint64_t)1 << count) - 1;
}

static inline uint64_t dense_table_counters(const dense_table *self) {
    return low_bits(self->counter_bits) << self->slot_count;
}

/* The numbers that have no bit outside `mask`, in order: the one after `subset`, and the index-th. */
static inline uint64_t next_subset(uint64_t subset, uint64_t mask) {
    return (subset - mask) & mask;
}

uint64_t subset_at(uint64_t index, uint64_t mask);

/* The other way round: the index of the part of `bits` that is in `mask`. */
uint64_t subset_index(uint64_t bits, uint64_t mask);

/* The lowest bits of a mask, up to so many. */
static inline uint64_t lowest_of(uint64_t mask, unsigned count) {
    return subset_at(low_bits(count), mask);
}

#endif
