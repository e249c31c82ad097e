/* Who sits in each row, and the letters and colour by which a picture and its lists show each party. */
#ifndef FORMAT_SEAT_PICTURE_SITTERS_H
#define FORMAT_SEAT_PICTURE_SITTERS_H

#include "draw/picture.h"
#include "seat/answer.h"

typedef struct party_look {
    const char *label; /* NULL if none of them has a seat */
    rgb fill;
} party_look;

typedef struct sitters {
    const seat_answer *answer;

    /* For each row of the cabin, a list of its passengers from left to right. A link is a passenger plus 1. */
    uint32_t *first, *next;

    party_look *looks; /* of each booking */
} sitters;

gw_status sitters_list(sitters *self, const seat_answer *answer, pool *owner, gw_reason *why);

/* Runs the statement after it with `link` for each passenger in a row. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name to declare */
#define FOR_EACH_SITTER(link, self, row) for (uint32_t link = (self)->first[row]; link; link = (self)->next[link - 1])
/* NOLINTEND(bugprone-macro-parentheses) */

static inline traveller sitter_at(const sitters *self, uint32_t link) {
    return self->answer->travellers[link - 1];
}

static inline party_look *look_of_party(const sitters *self, traveller one) {
    return &self->looks[one.party - self->answer->trip->bookings];
}

#endif
