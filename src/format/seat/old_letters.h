/* What the letters that an earlier answer uses, such as the C of 14C, tell of the layout of one of its classes. */
#ifndef FORMAT_SEAT_OLD_LETTERS_H
#define FORMAT_SEAT_OLD_LETTERS_H

#include "seat/cabin.h"

/* Each mask has bit 0 for A. */
typedef struct letters_in_use {
    size_t seat_count;
    uint32_t used;
    uint32_t by_aisle; /* as the reasons tell */

    /* Of today's seats: */
    uint32_t anywhere; /* in the whole cabin */
    uint32_t windows;  /* the free ones, in the rows that the class used */
    uint32_t skipped;  /* a free one between two neighbours of a booking */
    size_t skip_count;
} letters_in_use;

/* Is it plain that today's rows are not laid out as those were? */
bool letters_show_change(const letters_in_use *self);

/* The likeliest layout that has these letters. */
gw_status letters_guess_layout(const letters_in_use *self, pool *owner, const cabin_layout **layout, gw_reason *why);

#endif
