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

    /* A bit for each closed place. After a closed row comes `end`. From there on all are marked open, so that a scan
     * for the next open place always stops; they are no cells, and nothing has to cover them. */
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

/* Of the 64 places from `place` on, those that lie past the board. */
static inline uint64_t sieve_past_end(const sieve *self, int32_t place) {
    int32_t inside = self->end - place;
    if (inside >= 64)
        return 0;
    return UINT64_MAX << MAX(inside, 0);
}

/* Looks ahead from the first open place. `covered` has any of the 64 places from there that `closed` does not show. */
static inline bool sieve_sees_dead_end(const sieve *self, const uint64_t *closed, int32_t place, uint64_t covered) {
    uint64_t near = bits_at(closed, place) | sieve_past_end(self, place) | covered;
    uint64_t far = bits_at(closed, place + 64) | sieve_past_end(self, place + 64);
    return lookahead_is_dead_end(&self->ahead, near, far);
}

#endif
