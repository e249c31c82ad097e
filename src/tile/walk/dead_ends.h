/* The positions from which a walk found no way on. Each is kept whole, and not as a hash, so that no tiling is ever
 * missed. When its memory is used up, it forgets them all and starts again. */
#ifndef TILE_WALK_DEAD_ENDS_H
#define TILE_WALK_DEAD_ENDS_H

#include "base/pool.h"

/* A position is some words, laid out as its walk likes. */
typedef struct position_key {
    const uint64_t *words;
    size_t length;
} position_key;

typedef struct dead_ends {
    pool *memory; /* its own, since it grows on whichever thread is walking */
    size_t most_bytes;

    uint64_t *keys; /* one after another, each after its length */
    size_t key_words, key_capacity;

    uint64_t *slots; /* the high half of a key's hash, then where the key starts; or 0 */
    size_t slot_count, count;
} dead_ends;

/* With no bytes, it never remembers anything. */
gw_status dead_ends_open(dead_ends *self, size_t most_bytes, pool *owner, gw_reason *why);

bool dead_ends_have(const dead_ends *self, position_key key);
void dead_ends_add(dead_ends *self, position_key key);

#endif
