/* Deciding whether the hard rules can be kept, for the members of some bookings who have no seat yet. */
#ifndef SEAT_PROOFS_PROOFS_H
#define SEAT_PROOFS_PROOFS_H

#include "seat/load.h"

/* counting.c: by counting seats. GW_IMPOSSIBLE names the first booking that cannot fit; GW_OK leaves the question open.
 */
gw_status seat_refuse_by_counting(const cabin_load *load, booking *parties, size_t count, gw_reason *why);

/* The same count, in this order, but passing over each booking that does not fit. Returns how many those are; if any,
 * `why` has the reason for the first. */
size_t seat_admit_by_counting(const cabin_load *load, booking *const *parties, size_t count, bool *is_admitted,
                              gw_reason *why);

/* To prove that a claim to an accessible seat cannot be met may take for ever, as with more laps than those seats have
 * blocks. So a claim can be given up after so many conflicts. */
typedef struct claim_effort {
    uint64_t conflicts; /* 0: never */
    bool fell_short;    /* set if one was given up */
} claim_effort;

/* clauses.c: by complete search, once counting has left the question open. GW_IMPOSSIBLE names `blamed`. GW_OK seats
 * nobody, but sets each waiting passenger's `proposed` seat, and settles their claim to an accessible one. */
gw_status seat_all_by_clauses(cabin_load *load, booking *parties, size_t count, const booking *blamed,
                              claim_effort *effort, gw_reason *why);

/* The same for one booking, with no claim given up. */
gw_status seat_one_by_clauses(cabin_load *load, booking *party, gw_reason *why);

#endif
