/* What the two halves of the walk in batches share: batches.c keeps the stack and the trail, and batch_step.c is the
 * loop that works one batch. */
#ifndef TILE_WALK_BATCHES_H
#define TILE_WALK_BATCHES_H

#include "base/cpu.h"
#include "base/parallel.h"
#include "tile/walk/choices.h"
#include "tile/walk/trail.h"
#include "tile/walk/walk.h"

/* A batch has a bit in a word for each of its positions. */
enum { BATCH = WORD_BITS, FULL_STACK = 1024 };

/* A position is these words, one after another:
 *
 *     closed        the places from the first open one on
 *     usable        a set of choices
 *     untried       those of them that fit at that place, and have not been laid there yet
 *     whereabouts   one word: the place, and in its high half the last step in the trail */
enum { LAST_STEP_SHIFT = 32 };

ALWAYS_INLINE size_t usable_at(choice_sizes size) {
    return size.place_words;
}

ALWAYS_INLINE size_t untried_at(choice_sizes size) {
    return size.place_words + size.choice_words;
}

ALWAYS_INLINE size_t whereabouts_at(choice_sizes size) {
    return size.place_words + 2 * size.choice_words;
}

ALWAYS_INLINE size_t position_words(choice_sizes size) {
    return whereabouts_at(size) + 1;
}

typedef struct batch_tables {
    choice_table choices;
    closed_bits closed;
    cpu_path path;
    uint64_t needs_neighbour; /* the places of a word where a cell with no open neighbour is a dead end */
} batch_tables;

typedef struct batch_walker {
    walker base;
    const tile_board *board;
    const batch_tables *tables;

    size_t floor;          /* how many pieces it started from */
    uint64_t *closed;      /* the places, with those pieces laid */
    uint64_t *closed_from; /* for each place: the word of `closed` that starts there */
    uint64_t *stack, *top;

    /* For each position of a batch: the one that it leads to, and the choice that was laid. */
    uint64_t *children;
    uint32_t choices_laid[BATCH];

    trail steps; /* a label is a place times MOST_CHOICES, plus a choice */
    size_t next_clearing;
    uint32_t finished[BATCH]; /* the last steps of the tilings that the last batch came to */
    size_t finished_count;
    uint64_t apart[WORDS_APART];
} batch_walker;

static inline bool has_all_owed(const batch_walker *self, const uint64_t *usable) {
    const choice_table *choices = &self->tables->choices;
    for (size_t i = 0; i < choices->size.choice_words; i++)
        if (usable[i] & choices->owed[i])
            return false;
    return true;
}

/* Lays a piece in each position of the batch at the top of the stack, and returns how many that is. */
size_t batch_step(batch_walker *self);

/* Fills in a position's `untried`. False if that is empty. */
bool batch_find_choices(const batch_walker *self, uint64_t *position);

#endif
