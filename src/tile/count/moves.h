/* The moves of the frontier method: what can be laid to cover one place, as changes to a key.
 *
 * A key is a bit for each place ahead that a piece already covers, then a counter for each limited kind. To count the
 * tilings that a symmetry maps to themselves, a move lays a piece with all its images, and each set of places that are
 * images of each other is stood for by its first. */
#ifndef TILE_COUNT_MOVES_H
#define TILE_COUNT_MOVES_H

#include "tile/count/plan.h"

typedef struct kind_counter {
    uint32_t word, shift; /* in a key */
    uint64_t mask;        /* 0 if the kind needs no counter */
    uint64_t least, most; /* with no upper limit, the count stops at `least`, and `most` is STOCK_ANY */
} kind_counter;

typedef struct move {
    int32_t place; /* the first that it covers */
    board_piece piece;
    uint32_t kinds[4]; /* of the piece and its images, where they have counters */
    uint32_t kind_count;
} move;

typedef struct move_book {
    const tile_board *board;
    const symmetry *fixing;
    uint64_t *closed; /* as in a sieve, but with only the first of each set of images open */
    size_t place_words, key_words;
    int32_t reach;
    kind_counter *counters;

    move *all; /* in order of place; not kept for the identity, whose moves are simply the forms that fit */
    size_t all_count, next;

    move *here; /* the moves at one place, and for each its `place_words` of bits */
    uint64_t *masks;
    size_t here_count, here_capacity, mask_capacity;
} move_book;

gw_status moves_open(move_book *self, const census_plan *plan, const symmetry *fixing, pool *owner, gw_reason *why);

/* Sets `here`. Places must come in order. */
gw_status moves_turn_to(move_book *self, int32_t place, pool *owner, gw_reason *why);

/* Counts one more of a kind in a key. False if that is too many. */
static inline bool counter_add(const kind_counter *self, uint64_t *key) {
    uint64_t count = key[self->word] >> self->shift & self->mask;
    key[self->word] += (uint64_t)(count < (self->most == STOCK_ANY ? self->least : self->most)) << self->shift;
    return count < self->most;
}

/* The cells that the pieces still owed would cover. */
uint64_t moves_area_owed(const move_book *self, const uint64_t *key);

#endif
