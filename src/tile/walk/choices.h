/* The stock as the walk in batches wants it. A *choice* is one form of one copy of a piece. A kind's copies are used in
 * order: laying one takes its choices out of the usable set, and puts in those of the next copy. */
#ifndef TILE_WALK_CHOICES_H
#define TILE_WALK_CHOICES_H

#include "tile/walk/fit_table.h"

enum { MOST_PLACE_WORDS = 4, MOST_CHOICE_WORDS = 16, MOST_CHOICES = MOST_CHOICE_WORDS * WORD_BITS };

typedef struct choice_sizes {
    size_t place_words;  /* in the places that a piece can reach */
    size_t choice_words; /* in a set of choices: 1, or an even number, so that it is whole vectors */
    size_t bytes;        /* in the table of fits */
} choice_sizes;

typedef struct choice_table {
    choice_sizes size;
    fit_table fits;

    uint32_t *form_of;      /* for each choice */
    uint64_t *effects;      /* for each choice: the places that it closes, and then how it changes the usable set */
    uint32_t *first_choice; /* for each kind */
    uint64_t first_copies[MOST_CHOICE_WORDS];
    uint64_t owed[MOST_CHOICE_WORDS]; /* the choices of the copies that must be used */

    /* The copies that are not owed are *spare*, and are paid for from the slack. */
    uint64_t first_forms[MOST_CHOICE_WORDS]; /* one choice of each copy, of the kinds that have spare ones */
    uint64_t *spare_area;                    /* for each of those: of the spare copies from this one on */
    uint64_t least_spare_area;               /* with less left, the slack is overdrawn. 0 if it cannot be */
} choice_table;

/* Is the board within the limits above? */
bool choices_suit(const tile_board *board);

gw_status choices_build(choice_table *self, const tile_board *board, pool *owner, gw_reason *why);

ALWAYS_INLINE uint64_t *choice_effect(const choice_table *self, size_t choice, choice_sizes size) {
    return self->effects + choice * (size.place_words + size.choice_words);
}

/* Have the spare copies that were laid taken cells that the owed ones need? */
bool choices_overdraw(const choice_table *self, const uint64_t *usable);

/* Changes a usable set as laying the next copy of this kind does. */
void choices_use(const choice_table *self, uint32_t kind, uint64_t *usable);

#endif
