/* Sets of colours, or of groups of them, as arrays of words with a bit for each member. */
#ifndef COLOUR_SET_H
#define COLOUR_SET_H

#include "base/basics.h"

enum { SET_WORD_BITS = 64 };

static inline bool set_has(const uint64_t *set, uint32_t member) {
    return (set[member / SET_WORD_BITS] >> (member % SET_WORD_BITS)) & 1;
}

static inline void set_add(uint64_t *set, uint32_t member) {
    set[member / SET_WORD_BITS] |= (uint64_t)1 << (member % SET_WORD_BITS);
}

static inline uint32_t set_size(const uint64_t *set, uint32_t words) {
    uint32_t size = 0;
    for (uint32_t word = 0; word < words; word++)
        size += (uint32_t)__builtin_popcountll(set[word]);
    return size;
}

/* Runs the statement after it with `member` as each member of the set. `break` does not leave it. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name to declare */
#define FOR_EACH_IN_SET(member, set, words)                                                                            \
    for (uint32_t word_ = 0, member = 0; word_ < (words); word_++)                                                     \
        for (uint64_t bits_ = (set)[word_];                                                                            \
             bits_ && (member = word_ * SET_WORD_BITS + (uint32_t)__builtin_ctzll(bits_), true); bits_ &= bits_ - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
