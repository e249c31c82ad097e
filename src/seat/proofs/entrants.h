/* The passengers that the complete search is about: those whom a rule restricts. */
#ifndef SEAT_PROOFS_ENTRANTS_H
#define SEAT_PROOFS_ENTRANTS_H

#include "seat/load.h"

/* A passenger who is in the formula, with those who are just like them. */
typedef struct entrant {
    booking *party;
    passenger *member; /* the first of them */
    passenger **all;
    size_t count, capacity;
    int *literals; /* "one of them has this seat", for each of the formula's `seats`; 0 where they may not */
} entrant;

/* Also clears every member's `proposed` seat. */
gw_status entrants_find(cabin_load *load, booking *parties, size_t party_count, pool *scratch, entrant **found,
                        size_t *count, gw_reason *why);

/* For an adult with children of their own: the last one before them who is alike, with as many children who are alike.
 * NULL if there is none. */
const entrant *entrants_find_twin_leader(const cabin_load *load, const entrant *all, size_t count,
                                         const entrant *leader);

#endif
