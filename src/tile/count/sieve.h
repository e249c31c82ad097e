/* Which forms fit at a place, told from a board of bits without trying any.
 *
 * The places after it are taken eight at a time. For each such byte and each of its 256 values, a table has the set of
 * forms that it does not obstruct; the forms that fit are what those sets have in common. */
#ifndef TILE_COUNT_SIEVE_H
#define TILE_COUNT_SIEVE_H

#include "tile/count/lookahead.h"

typedef struct sieve {
    const tile_board *board;
    uint32_t words;      /* in a set of forms */
    uint32_t byte_count; /* only bytes that some form touches have a table */
    int32_t *byte_offsets;
    uint64_t *tables; /* by byte, then value, then word */

    /* A bit for each closed place. After a closed row comes `end`, and from there on all are open. */
    uint64_t *closed;
    size_t closed_words;
    int32_t end;

    lookahead ahead;
} sieve;

gw_status sieve_build(sieve *self, const tile_board *board, pool *owner, gw_reason *why);

/* The 64 bits from `place` on. */
static inline uint64_t bits_at(const uint64_t *bits, int32_t place) {
    const uint64_t *word = bits + (place >> 6);
    return word[0] >> (place & 63) | word[1] << 1 << (63 - (place & 63));
}

static inline int32_t next_open(const uint64_t *closed, int32_t place) {
    uint64_t open;
    while (!(open = ~bits_at(closed, place)))
        place += 64;
    return place + __builtin_ctzll(open);
}

#endif
