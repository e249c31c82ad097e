/* A hash table from keys of a few words to sums of any size. Entries lie one after another, in the order that they
 * came: the key, then the sum's 64-bit limbs, the lowest first. Start one as {0}. */
#ifndef TILE_COUNT_SUMS_H
#define TILE_COUNT_SUMS_H

#include "base/pool.h"

typedef struct sum_table {
    uint64_t *entries;
    uint32_t *slots; /* an entry's index plus 1, or 0 */
    size_t count, limbs;
    size_t slot_count, word_capacity;
} sum_table;

static inline uint64_t sums_hash(const uint64_t *key, size_t key_words) {
    uint64_t hash = 0;
    for (size_t i = 0; i < key_words; i++) {
        hash = (hash ^ key[i]) * 0x9E3779B97F4A7C15U;
        hash = (hash ^ hash >> 32) * 0xBF58476D1CE4E5B9U;
    }
    return hash >> 24;
}

/* Makes room for one more entry, and for sums of `limbs`. False if memory ran out. */
bool sums_make_room(sum_table *self, size_t key_words, size_t limbs, pool *owner);

/* Empties it. A small one keeps its memory for next time. */
void sums_clear(sum_table *self, pool *owner);

static inline __attribute__((always_inline)) bool sums_add(sum_table *self, const uint64_t *key, size_t key_words,
                                                           uint64_t hash, const uint64_t *sum, size_t limbs,
                                                           pool *owner) {
    if ((2 * self->count >= self->slot_count || limbs > self->limbs) && !sums_make_room(self, key_words, limbs, owner))
        return false;
    size_t words = key_words + self->limbs, index;
    uint64_t *entry;
    for (;; hash++) {
        uint32_t *slot = &self->slots[hash & (self->slot_count - 1)];
        index = *slot ? *slot - 1 : self->count;
        entry = self->entries + index * words;
        if (!*slot) {
            *slot = (uint32_t)++self->count;
            for (size_t i = 0; i < key_words; i++)
                entry[i] = key[i];
            for (size_t i = 0; i < self->limbs; i++)
                entry[key_words + i] = i < limbs ? sum[i] : 0;
            return true;
        }
        uint64_t difference = 0;
        for (size_t i = 0; i < key_words; i++)
            difference |= entry[i] ^ key[i];
        if (!difference)
            break;
    }
    uint64_t carry = 0;
    for (size_t i = 0; i < self->limbs; i++) {
        uint64_t *limb = &entry[key_words + i];
        carry = __builtin_add_overflow(*limb, carry, limb);
        carry += __builtin_add_overflow(*limb, i < limbs ? sum[i] : 0, limb);
    }
    if (!carry)
        return true;
    if (!sums_make_room(self, key_words, self->limbs + 1, owner))
        return false;
    self->entries[index * (words + 1) + words] = 1;
    return true;
}

#endif
