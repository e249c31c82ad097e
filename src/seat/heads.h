/* How many children and adults of a booking wait for a seat. */
#ifndef SEAT_HEADS_H
#define SEAT_HEADS_H

#include "seat/load.h"

typedef struct head_count {
    uint32_t children, adults; /* who wait */
    uint32_t seated_adults;
} head_count;

static inline bool is_waiting_child(const booking *party, const passenger *member) {
    return member->seat == NO_SEAT && needs_adult_near(party, member);
}

static inline bool is_waiting_adult(const passenger *member) {
    return member->seat == NO_SEAT && is_adult(member);
}

void heads_add(head_count *self, const booking *party);

/* Do more children wait than it has adults? */
bool is_short_of_adults(const booking *party);

/* Do many children wait for each adult who does, as on a school trip? */
bool is_outing(const booking *party);

#endif
