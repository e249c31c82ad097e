/* A set of lengths, from 0 up to a rectangle's side, with a bit for each: those that some pieces can add up to when
 * they lie end to end. */
#ifndef TILE_WALK_LENGTHS_H
#define TILE_WALK_LENGTHS_H

#include "tile/traits.h"
#include "tile/walk/bits.h"

enum { LONGEST_LENGTH = 4095, MOST_LENGTH_WORDS = LONGEST_LENGTH / WORD_BITS + 1 };

typedef enum axis { ACROSS, DOWN, AXES } axis;

static inline uint32_t form_length(const board_form *form, axis along) {
    return along == ACROSS ? form->shape.width : form->shape.height;
}

static inline uint32_t board_length(const tile_board *board, axis along) {
    return (uint32_t)(along == ACROSS ? board->width : board->height);
}

/* Is the region a whole rectangle, no longer than the above, and each piece a rectangle too? A kind then has two forms
 * at most. */
static inline bool board_is_all_rectangles(const tile_board *board) {
    bool is_short_enough = MAX(board->height, board->width) <= LONGEST_LENGTH;
    return is_short_enough && board_is_whole_rectangle(board) && board_has_only_rectangles(board);
}

/* Makes it the set that holds just 0. */
ALWAYS_INLINE void lengths_clear(uint64_t *set, size_t words) {
    set[0] = 1;
    for (size_t i = 1; i < words; i++)
        set[i] = 0;
}

/* The index-th word of a set, once `length` is added to each of its members. */
ALWAYS_INLINE uint64_t lengths_shifted(const uint64_t *set, size_t index, uint32_t length) {
    size_t skipped = length / WORD_BITS;
    unsigned shift = length % WORD_BITS;
    uint64_t high = index >= skipped ? set[index - skipped] : 0;
    uint64_t low = index > skipped ? set[index - skipped - 1] : 0;
    return high << shift | low >> 1 >> (WORD_BITS - 1 - shift);
}

/* Adds a piece that is either of two lengths, or is left out. */
ALWAYS_INLINE void lengths_add(uint64_t *set, size_t words, uint32_t one, uint32_t other) {
    for (size_t i = words; i-- > 0;)
        set[i] |= lengths_shifted(set, i, one) | lengths_shifted(set, i, other);
}

/* The longest in the set that is no longer than `most`. */
ALWAYS_INLINE uint32_t lengths_longest(const uint64_t *set, size_t words, uint32_t most) {
    uint32_t index = words == 1 ? 0 : most / WORD_BITS;
    uint64_t word = set[index] & UINT64_MAX >> (WORD_BITS - 1 - most % WORD_BITS);
    while (words > 1 && !word)
        word = set[--index];
    return index * WORD_BITS + bits_to_hold(word) - 1;
}

/* As lengths_add, for a piece of this kind, which has a form. */
static inline void lengths_add_kind(uint64_t *set, size_t words, const tile_board *board, uint32_t k, axis along) {
    const board_form *first = &board->forms[board->kinds[k].first_form];
    const board_form *last = first + board->kinds[k].form_count - 1;
    lengths_add(set, words, form_length(first, along), form_length(last, along));
}

#endif
