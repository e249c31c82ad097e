/* A hash table with open addressing. A slot holds part of its key's hash, so that a search seldom reads a wrong key,
 * and the table can grow without reading any. */
#include "tile/walk/dead_ends.h"

#include <string.h>

#include "base/random.h"
#include "base/steering.h"

enum { FIRST_SLOTS = 256, HALF_BITS = 32 };

/* So that the low half of a slot can say where any key starts. */
#define MOST_BYTES ((size_t)1 << 30)

gw_status dead_ends_open(dead_ends *self, size_t most_bytes, pool *owner, gw_reason *why) {
    *self = (dead_ends){0};
    if (most_bytes == 0 || !steer_into(owner->budget, "dead-ends", true))
        return GW_OK;

    self->most_bytes = MIN(most_bytes, MOST_BYTES);
    TRY_CHILD(self->memory, owner, why);
    return GW_OK;
}

static uint32_t hash_of(position_key key) {
    uint64_t hash = 0;
    for (size_t i = 0; i < key.length; i++)
        hash = mix_bits(hash + key.words[i] + 1);
    return (uint32_t)hash;
}

bool dead_ends_have(const dead_ends *self, position_key key) {
    if (self->count == 0)
        return false;

    uint32_t hash = hash_of(key);
    size_t mask = self->slot_count - 1;
    for (size_t i = hash & mask; self->slots[i]; i = (i + 1) & mask) {
        if (self->slots[i] >> HALF_BITS != hash)
            continue;

        const uint64_t *kept = self->keys + (uint32_t)self->slots[i];
        if (kept[-1] == key.length && memcmp(kept, key.words, key.length * sizeof *kept) == 0)
            return true;
    }
    return false;
}

static void enter(dead_ends *self, uint64_t slot) {
    size_t mask = self->slot_count - 1;
    size_t i = (size_t)(slot >> HALF_BITS) & mask;
    while (self->slots[i])
        i = (i + 1) & mask;
    self->slots[i] = slot;
}

static bool may_hold(const dead_ends *self, size_t words) {
    return words <= self->most_bytes / sizeof(uint64_t);
}

static bool double_slots(dead_ends *self) {
    uint64_t *old = self->slots;
    size_t old_count = self->slot_count;
    size_t count = MAX(2 * old_count, FIRST_SLOTS);
    if (!may_hold(self, count + self->key_capacity))
        return false;

    uint64_t *slots = pool_array(self->memory, count, sizeof *slots);
    if (!slots)
        return false;
    pool_prefer_large_pages(slots);

    self->slots = slots;
    self->slot_count = count;
    for (size_t i = 0; i < old_count; i++)
        if (old[i])
            enter(self, old[i]);
    pool_drop(self->memory, old);
    return true;
}

static bool grow_keys(dead_ends *self, size_t wanted) {
    if (!may_hold(self, self->slot_count + MAX(wanted, 2 * self->key_capacity)))
        return false;

    uint64_t *keys = pool_grow(self->memory, self->keys, &self->key_capacity, wanted, sizeof *keys);
    if (!keys)
        return false;

    self->keys = keys;
    return true;
}

static bool make_space(dead_ends *self, size_t length) {
    size_t wanted = self->key_words + 1 + length;
    bool has_slot = 2 * self->count < self->slot_count || double_slots(self);
    return has_slot && (wanted <= self->key_capacity || grow_keys(self, wanted));
}

static void forget_all(dead_ends *self) {
    if (self->count > 0)
        memset(self->slots, 0, self->slot_count * sizeof *self->slots);
    self->count = 0;
    self->key_words = 0;
}

void dead_ends_add(dead_ends *self, position_key key) {
    if (!make_space(self, key.length)) {
        forget_all(self);
        return;
    }

    self->keys[self->key_words++] = key.length;
    enter(self, (uint64_t)hash_of(key) << HALF_BITS | self->key_words);
    memcpy(self->keys + self->key_words, key.words, key.length * sizeof *key.words);
    self->key_words += key.length;
    self->count++;
}
