#include "format/text/name_index.h"

struct name_slot {
    uint32_t hash, number_plus_one;
};

static bool matches(const name_index *index, uint32_t number, text_span name) {
    text_span known = text_of(index->names[number]);
    return index->exact ? known.size == name.size && memcmp(known.bytes, name.bytes, name.size) == 0
                        : text_spans_same(known, name);
}

/* The name's slot, or the empty one where it belongs. */
static struct name_slot *slot_of(const name_index *index, text_span name, uint32_t hash) {
    for (size_t probe = hash;; probe++) {
        struct name_slot *slot = &index->slots[probe & (index->slot_count - 1)];
        if (!slot->number_plus_one || (slot->hash == hash && matches(index, slot->number_plus_one - 1, name)))
            return slot;
    }
}

static gw_status enlarge(name_index *index, pool *owner, gw_reason *why) {
    size_t slot_count = MAX(2 * index->slot_count, 32);
    struct name_slot *slots;
    TRY_NEW(slots, slot_count, owner, why);
    for (size_t i = 0; i < index->slot_count; i++) {
        size_t probe = index->slots[i].hash;
        if (!index->slots[i].number_plus_one)
            continue;
        while (slots[probe & (slot_count - 1)].number_plus_one)
            probe++;
        slots[probe & (slot_count - 1)] = index->slots[i];
    }
    pool_drop(owner, index->slots);
    index->slots = slots;
    index->slot_count = slot_count;
    return GW_OK;
}

gw_status name_index_add(name_index *index, text_span name, pool *owner, uint32_t *number, gw_reason *why) {
    if (2 * (size_t)index->count >= index->slot_count)
        TRY(enlarge(index, owner, why));
    uint32_t hash = (uint32_t)text_hash(name);
    struct name_slot *slot = slot_of(index, name, hash);
    if (!slot->number_plus_one) {
        TRY_GROW(index->names, index->name_capacity, index->count + 1, owner, why);
        if (!(index->names[index->count] = pool_text(owner, name.bytes, name.size)))
            return pool_failure(owner, why);
        *slot = (struct name_slot){hash, ++index->count};
    }
    *number = slot->number_plus_one - 1;
    return GW_OK;
}

bool name_index_find(const name_index *index, text_span name, uint32_t *number) {
    uint32_t found = index->count ? slot_of(index, name, (uint32_t)text_hash(name))->number_plus_one : 0;
    *number = found - 1;
    return found != 0;
}
