/* A walk's tally of the pieces that it has laid. The numbers of the limited kinds are also kept packed in a few words,
 * since they are part of any position that it remembers. */
#ifndef TILE_WALK_USES_H
#define TILE_WALK_USES_H

#include "tile/tally.h"

typedef struct uses {
    const tile_board *board;
    tally stock;

    uint64_t *packed;
    size_t packed_words;
    struct use_field {
        size_t word;
        uint64_t one; /* what a piece adds to that word; 0 if its kind is not limited */
    } * fields;
} uses;

gw_status uses_open(uses *self, const tile_board *board, pool *owner, gw_reason *why);
void uses_clear(uses *self);

static inline bool uses_allow(const uses *self, uint32_t kind) {
    return tally_allows(&self->stock, self->board, kind);
}

static inline void uses_add(uses *self, uint32_t kind) {
    tally_add(&self->stock, self->board, kind);
    self->packed[self->fields[kind].word] += self->fields[kind].one;
}

static inline void uses_remove(uses *self, uint32_t kind) {
    tally_remove(&self->stock, self->board, kind);
    self->packed[self->fields[kind].word] -= self->fields[kind].one;
}

/* Copies the packed words to the start of a key, and returns how many they are. */
static inline size_t uses_start_key(const uses *self, uint64_t *key) {
    for (size_t i = 0; i < self->packed_words; i++)
        key[i] = self->packed[i];
    return self->packed_words;
}

#endif
