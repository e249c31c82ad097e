/* A hash table with linear probing. Its size is a power of two, and it is kept at most half full, so that every
 * search ends at an empty slot. An exact index uses text_hash too: the same bytes are also text_same. */
#include "format/text/name_index.h"

enum { LEAST_SLOTS = 32 };

struct name_slot {
    uint32_t hash;
    uint32_t number_plus_one; /* 0 in an empty slot */
};

static bool is_empty(const struct name_slot *slot) {
    return slot->number_plus_one == 0;
}

static bool holds_name(const name_index *index, const struct name_slot *slot, text_span name) {
    text_span known = text_of(index->names[slot->number_plus_one - 1]);
    if (index->exact)
        return known.size == name.size && memcmp(known.bytes, name.bytes, name.size) == 0;
    return text_spans_same(known, name);
}

/* The name's slot, or the empty one where it belongs. */
static struct name_slot *slot_of(const name_index *index, text_span name, uint32_t hash) {
    assert(index->count < index->slot_count);

    for (size_t probe = hash;; probe++) {
        struct name_slot *slot = &index->slots[probe & (index->slot_count - 1)];
        if (is_empty(slot) || (slot->hash == hash && holds_name(index, slot, name)))
            return slot;
    }
}

static void put_in_first_empty(struct name_slot *slots, size_t slot_count, struct name_slot entry) {
    size_t mask = slot_count - 1;
    size_t at = entry.hash & mask;
    while (!is_empty(&slots[at]))
        at = (at + 1) & mask;
    slots[at] = entry;
}

static gw_status enlarge(name_index *index, pool *owner, gw_reason *why) {
    size_t slot_count = MAX(2 * index->slot_count, LEAST_SLOTS);
    struct name_slot *slots;
    TRY_NEW(slots, slot_count, owner, why);

    for (size_t i = 0; i < index->slot_count; i++)
        if (!is_empty(&index->slots[i]))
            put_in_first_empty(slots, slot_count, index->slots[i]);

    pool_drop(owner, index->slots);
    index->slots = slots;
    index->slot_count = slot_count;
    return GW_OK;
}

static gw_status append_name(name_index *index, text_span name, pool *owner, gw_reason *why) {
    TRY_GROW(index->names, index->name_capacity, index->count + 1, owner, why);
    const char *copy = pool_text(owner, name.bytes, name.size);
    if (!copy)
        return pool_failure(owner, why);

    index->names[index->count++] = copy;
    return GW_OK;
}

gw_status name_index_add(name_index *index, text_span name, pool *owner, uint32_t *number, gw_reason *why) {
    if (2 * (size_t)index->count >= index->slot_count)
        TRY(enlarge(index, owner, why));

    uint32_t hash = (uint32_t)text_hash(name);
    struct name_slot *slot = slot_of(index, name, hash);
    if (is_empty(slot)) {
        TRY(append_name(index, name, owner, why));
        *slot = (struct name_slot){.hash = hash, .number_plus_one = index->count};
    }

    *number = slot->number_plus_one - 1;
    return GW_OK;
}

bool name_index_find(const name_index *index, text_span name, uint32_t *number) {
    *number = UINT32_MAX;
    if (!index->count)
        return false;

    const struct name_slot *slot = slot_of(index, name, (uint32_t)text_hash(name));
    if (is_empty(slot))
        return false;

    *number = slot->number_plus_one - 1;
    return true;
}
