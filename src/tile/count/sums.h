/* A hash table from keys of a few words to sums of any size. Entries lie one after another, in the order that they
 * came: the key, then the sum's 64-bit limbs, the lowest first. Start one as {0}. */
#ifndef TILE_COUNT_SUMS_H
#define TILE_COUNT_SUMS_H

#include "base/pool.h"

typedef struct sum_table {
    uint64_t *entries;
    uint32_t *slots; /* an entry's index plus 1, or 0. At most half of them are in use */
    size_t count, limbs;
    size_t slot_count, word_capacity;
} sum_table;

/* A sum to add to a key's. */
typedef struct keyed_sum {
    const uint64_t *key, *sum;
    size_t key_words, limbs;
    uint32_t hash; /* the low half of sums_hash */
} keyed_sum;

enum { SUMS_HASH_BITS = 40 };

/* The multipliers are SplitMix64's. A product's high bits are its best, so those are what is kept. */
ALWAYS_INLINE uint64_t sums_hash(const uint64_t *key, size_t key_words) {
    uint64_t hash = 0;
    for (size_t i = 0; i < key_words; i++) {
        hash = (hash ^ key[i]) * 0x9E3779B97F4A7C15U;
        hash = (hash ^ hash >> 32) * 0xBF58476D1CE4E5B9U;
    }
    return hash >> (64 - SUMS_HASH_BITS);
}

/* Makes space for one more entry, and for sums of `limbs`. False if memory ran out. */
bool sums_make_space(sum_table *self, size_t key_words, size_t limbs, pool *owner);

/* Empties it, and keeps its memory and the width of its sums. */
void sums_empty(sum_table *self);

/* Empties it. Only a small one keeps its memory for next time. */
void sums_clear(sum_table *self, pool *owner);

ALWAYS_INLINE uint64_t *sums_entry(const sum_table *self, size_t index, size_t key_words) {
    return self->entries + index * (key_words + self->limbs);
}

/* The slot that has this key, or the empty one where it belongs. */
ALWAYS_INLINE uint32_t *sums_find(const sum_table *self, const keyed_sum *wanted) {
    for (size_t probe = wanted->hash;; probe++) {
        uint32_t *slot = &self->slots[probe & (self->slot_count - 1)];
        if (!*slot)
            return slot;

        const uint64_t *entry = sums_entry(self, *slot - 1, wanted->key_words);
        uint64_t difference = 0;
        for (size_t i = 0; i < wanted->key_words; i++)
            difference |= entry[i] ^ wanted->key[i];
        if (!difference)
            return slot;
    }
}

ALWAYS_INLINE uint64_t limb_of(const keyed_sum *self, size_t index) {
    return index < self->limbs ? self->sum[index] : 0;
}

/* False if memory ran out. */
ALWAYS_INLINE bool sums_add(sum_table *self, keyed_sum added, pool *owner) {
    size_t key_words = added.key_words;
    bool lacks_space = 2 * self->count >= self->slot_count || added.limbs > self->limbs;
    if (lacks_space && !sums_make_space(self, key_words, added.limbs, owner))
        return false;

    size_t limbs = self->limbs;
    uint32_t *slot = sums_find(self, &added);
    if (!*slot) {
        uint64_t *entry = sums_entry(self, self->count, key_words);
        *slot = (uint32_t)++self->count;
        for (size_t i = 0; i < key_words; i++)
            entry[i] = added.key[i];
        for (size_t i = 0; i < limbs; i++)
            entry[key_words + i] = limb_of(&added, i);
        return true;
    }

    size_t index = *slot - 1;
    uint64_t *sum = sums_entry(self, index, key_words) + key_words;
    uint64_t carry = 0;
    for (size_t i = 0; i < limbs; i++) {
        carry = __builtin_add_overflow(sum[i], carry, &sum[i]);
        carry += __builtin_add_overflow(sum[i], limb_of(&added, i), &sum[i]);
    }
    if (!carry)
        return true;

    if (!sums_make_space(self, key_words, limbs + 1, owner))
        return false;
    sums_entry(self, index, key_words)[key_words + limbs] = carry;
    return true;
}

#endif
