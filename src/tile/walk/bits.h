/* A board as a row of bits, one for each place, and the frontier of a part-tiling on it.
 *
 * Pieces are laid so as to cover the places in order. A *frontier* is then the first place that is still open, and some
 * words with a bit for each place from there on that a piece already covers. */
#ifndef TILE_WALK_BITS_H
#define TILE_WALK_BITS_H

#include "tile/board.h"

enum { WORD_BITS = 64 };

/* How many words hold a bit for each of 0 to `last`. */
static inline size_t words_up_to(size_t last) {
    return last / WORD_BITS + 1;
}

static inline void bits_add(uint64_t *bits, size_t index) {
    bits[index / WORD_BITS] |= (uint64_t)1 << index % WORD_BITS;
}

static inline void bits_toggle(uint64_t *bits, size_t index) {
    bits[index / WORD_BITS] ^= (uint64_t)1 << index % WORD_BITS;
}

static inline bool bits_have(const uint64_t *bits, size_t index) {
    return bits[index / WORD_BITS] >> index % WORD_BITS & 1;
}

static inline unsigned lowest_bit(uint64_t word) {
    assert(word);
    return (unsigned)__builtin_ctzll(word);
}

static inline unsigned count_bits(uint64_t word) {
    return (unsigned)__builtin_popcountll(word);
}

/* How many bits it takes to write any number up to this. */
static inline unsigned bits_to_hold(uint64_t number) {
    return WORD_BITS - (unsigned)__builtin_clzll(number | 1);
}

/* The word that starts `shift` bits into `low`. It takes two shifts of `high`, since C does not allow one of 64. */
static inline uint64_t word_between(uint64_t low, uint64_t high, unsigned shift) {
    return low >> shift | high << 1 << (WORD_BITS - 1 - shift);
}

/* The 64 bits from `place` on. */
static inline uint64_t bits_at(const uint64_t *bits, int32_t place) {
    const uint64_t *word = bits + (uint32_t)place / WORD_BITS;
    return word_between(word[0], word[1], (uint32_t)place % WORD_BITS);
}

/* A bit for each closed place. After the board comes one closed row, and then `end`. From there on all are marked open,
 * so that a scan for the next open place always stops; they are no cells, and nothing has to cover them. */
typedef struct closed_bits {
    uint64_t *words;
    size_t word_count;
    int32_t end;
} closed_bits;

gw_status closed_bits_draw(closed_bits *self, const tile_board *board, pool *owner, gw_reason *why);

static inline int32_t next_open(const uint64_t *closed, int32_t place) {
    while (bits_at(closed, place) == UINT64_MAX)
        place += WORD_BITS;
    return place + (int32_t)lowest_bit(~bits_at(closed, place));
}

/* Shifts `covered` along to the first place that is neither covered nor closed, and returns that place. */
ALWAYS_INLINE int32_t frontier_advance(const uint64_t *closed, uint64_t *covered, size_t words, int32_t place) {
    uint64_t open = ~(covered[0] | bits_at(closed, place));
    while (!open) {
        for (size_t i = 0; i + 1 < words; i++)
            covered[i] = covered[i + 1];
        covered[words - 1] = 0;

        place += WORD_BITS;
        open = ~(covered[0] | bits_at(closed, place));
    }

    unsigned shift = lowest_bit(open);
    for (size_t i = 0; i + 1 < words; i++)
        covered[i] = word_between(covered[i], covered[i + 1], shift);
    covered[words - 1] >>= shift;
    return place + (int32_t)shift;
}

/* Adds a form's cells, with the first at bit `first`. */
static inline void bits_add_form(uint64_t *bits, const board_form *form, int32_t first) {
    for (uint32_t i = 0; i < form->area; i++)
        bits_add(bits, (size_t)first + (size_t)form->offsets[i]);
}

#endif
