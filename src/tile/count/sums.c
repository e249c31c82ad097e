#include "tile/count/sums.h"

#include <string.h>

enum { FIRST_SLOTS = 16, MOST_KEPT_SLOTS = 1 << 14 };

bool sums_make_room(sum_table *self, size_t key_words, size_t limbs, pool *owner) {
    size_t old_words = key_words + self->limbs, words = key_words + MAX(limbs, self->limbs);
    size_t slot_count = 2 * self->count < self->slot_count ? self->slot_count : MAX(2 * self->slot_count, FIRST_SLOTS);
    if (slot_count > UINT32_MAX / 2) {
        owner->over_limit = true;
        return false;
    }
    if (slot_count / 2 * words > self->word_capacity) {
        uint64_t *entries = pool_resize(owner, self->entries, slot_count / 2 * words, sizeof *entries);
        if (!entries)
            return false;
        self->entries = entries;
        self->word_capacity = slot_count / 2 * words;
    }
    for (size_t i = self->count; words > old_words && i-- > 0;) {
        memmove(self->entries + i * words, self->entries + i * old_words, old_words * sizeof *self->entries);
        memset(self->entries + i * words + old_words, 0, (words - old_words) * sizeof *self->entries);
    }
    self->limbs = words - key_words;
    if (slot_count == self->slot_count)
        return true;
    uint32_t *slots = pool_array(owner, slot_count, sizeof *slots);
    if (!slots)
        return false;
    pool_drop(owner, self->slots);
    self->slots = slots;
    self->slot_count = slot_count;
    for (size_t i = 0; i < self->count; i++) {
        uint64_t probe = sums_hash(self->entries + i * words, key_words);
        while (slots[probe & (slot_count - 1)])
            probe++;
        slots[probe & (slot_count - 1)] = (uint32_t)i + 1;
    }
    return true;
}

void sums_clear(sum_table *self, pool *owner) {
    if (self->slot_count > MOST_KEPT_SLOTS) {
        pool_drop(owner, self->entries);
        pool_drop(owner, self->slots);
        *self = (sum_table){0};
    } else if (self->count) {
        memset(self->slots, 0, self->slot_count * sizeof *self->slots);
        self->count = self->limbs = 0;
    }
}
