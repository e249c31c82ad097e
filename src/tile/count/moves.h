/* The moves of a sweep: what can be laid to cover one place, as changes to a key.
 *
 * A *key* is a frontier's words, and then a counter for each limited kind. To count the tilings that a symmetry maps to
 * themselves, a move lays a piece with all its images; and of the places that are images of each other, the first
 * stands for all. */
#ifndef TILE_COUNT_MOVES_H
#define TILE_COUNT_MOVES_H

#include "tile/count/symmetry.h"
#include "tile/walk/bits.h"

/* A turn by a quarter brings a piece back after this many, and any other symmetry sooner. */
enum { MOST_IMAGES = 4 };

typedef struct kind_counter {
    uint32_t word, shift; /* among a key's counters */
    uint64_t mask;        /* 0 if the kind needs no counter */
    uint64_t least, most; /* with no upper limit, the count stops at `least`, and `most` is STOCK_ANY */
} kind_counter;

/* The kinds of a move's piece and its images, where they have counters. */
typedef struct counted_kinds {
    uint32_t kinds[MOST_IMAGES];
    uint32_t count;
} counted_kinds;

typedef struct move {
    board_piece piece;
    counted_kinds counted;
} move;

typedef struct sweep_moves {
    const tile_board *board;
    const symmetry *fixing;
    closed_bits closed; /* with only the first of each set of images open */
    int32_t reach;      /* how far ahead a move can cover a place */

    size_t place_words, key_words;
    kind_counter *counters; /* for each kind */
    unsigned counter_bits;  /* of them all */

    move *all; /* in order of place; not kept for the identity, whose moves are simply the forms that fit */
    size_t all_count, next;

    move *here;      /* the moves at one place */
    uint64_t *masks; /* for each of those: the places that it covers, in `place_words` words */
    size_t here_count, here_capacity, mask_capacity;
} sweep_moves;

gw_status moves_open(sweep_moves *self, const tile_board *board, const symmetry *fixing, pool *owner, gw_reason *why);

/* Sets `here`. Places must come in order. */
gw_status moves_turn_to(sweep_moves *self, int32_t place, pool *owner, gw_reason *why);

static inline uint64_t counter_read(const kind_counter *self, const uint64_t *counters) {
    return counters[self->word] >> self->shift & self->mask;
}

/* Counts one more piece. False if that is too many. */
static inline bool counter_add(const kind_counter *self, uint64_t *counters) {
    uint64_t count = counter_read(self, counters);
    uint64_t highest = self->most == STOCK_ANY ? self->least : self->most;
    counters[self->word] += (uint64_t)(count < highest) << self->shift;
    return count < self->most;
}

/* The same for a move's pieces. */
static inline bool counters_add(const kind_counter *each, const counted_kinds *laid, uint64_t *counters) {
    for (uint32_t i = 0; i < laid->count; i++)
        if (!counter_add(&each[laid->kinds[i]], counters))
            return false;
    return true;
}

/* Makes the key that the index-th move here leads to, still at this place. False if the move does not fit. */
ALWAYS_INLINE bool moves_apply(const sweep_moves *moves, size_t index, const uint64_t *from, uint64_t *key,
                               size_t place_words, size_t key_words) {
    const uint64_t *mask = moves->masks + index * place_words;
    uint64_t overlap = 0;
    for (size_t i = 0; i < place_words; i++) {
        overlap |= from[i] & mask[i];
        key[i] = from[i] | mask[i];
    }
    if (overlap)
        return false;

    for (size_t i = place_words; i < key_words; i++)
        key[i] = from[i];
    return key_words == place_words || counters_add(moves->counters, &moves->here[index].counted, key + place_words);
}

/* The cells that the pieces still owed would cover. */
uint64_t moves_area_owed(const sweep_moves *self, const uint64_t *counters);

#endif
