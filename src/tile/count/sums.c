#include "tile/count/sums.h"

#include <string.h>

enum { FIRST_SLOTS = 16, MOST_KEPT_SLOTS = 1 << 14 };

static bool reserve_words(sum_table *self, size_t words, pool *owner) {
    if (words <= self->word_capacity)
        return true;

    uint64_t *entries = pool_resize(owner, self->entries, words, sizeof *entries);
    if (!entries)
        return false;
    self->entries = entries;
    self->word_capacity = words;
    return true;
}

/* The entries move apart where they are, so the last goes first. */
static void widen_sums(sum_table *self, size_t key_words, size_t limbs) {
    size_t old_words = key_words + self->limbs;
    size_t new_words = key_words + limbs;

    for (size_t i = self->count; i-- > 0;) {
        uint64_t *entry = self->entries + i * new_words;
        memmove(entry, self->entries + i * old_words, old_words * sizeof *entry);
        memset(entry + old_words, 0, (new_words - old_words) * sizeof *entry);
    }
    self->limbs = limbs;
}

static bool replace_slots(sum_table *self, size_t key_words, size_t slot_count, pool *owner) {
    uint32_t *slots = pool_array(owner, slot_count, sizeof *slots);
    if (!slots)
        return false;
    pool_prefer_large_pages(slots);

    pool_drop(owner, self->slots);
    self->slots = slots;
    self->slot_count = slot_count;

    for (size_t i = 0; i < self->count; i++) {
        size_t probe = (uint32_t)sums_hash(sums_entry(self, i, key_words), key_words);
        while (slots[probe & (slot_count - 1)])
            probe++;
        slots[probe & (slot_count - 1)] = (uint32_t)i + 1;
    }
    return true;
}

bool sums_make_space(sum_table *self, size_t key_words, size_t limbs, pool *owner) {
    size_t slot_count = self->slot_count;
    if (2 * self->count >= slot_count)
        slot_count = MAX(2 * slot_count, FIRST_SLOTS);
    if (slot_count > UINT32_MAX / 2) {
        owner->over_limit = true;
        return false;
    }

    if (!reserve_words(self, slot_count / 2 * (key_words + MAX(limbs, self->limbs)), owner))
        return false;
    if (limbs > self->limbs)
        widen_sums(self, key_words, limbs);
    return slot_count == self->slot_count || replace_slots(self, key_words, slot_count, owner);
}

void sums_empty(sum_table *self) {
    if (self->count > 0)
        memset(self->slots, 0, self->slot_count * sizeof *self->slots);
    self->count = 0;
}

void sums_clear(sum_table *self, pool *owner) {
    if (self->slot_count <= MOST_KEPT_SLOTS) {
        sums_empty(self);
        self->limbs = 0;
        return;
    }

    pool_drop(owner, self->entries);
    pool_drop(owner, self->slots);
    *self = (sum_table){0};
}
