/* Seating a flight, or saying why it cannot be done. */
#ifndef SEAT_SOLVE_H
#define SEAT_SOLVE_H

#include "seat/answer.h"

typedef struct seating_options {
    bool as_booked, best_effort;
    uint64_t seed;
} seating_options;

/* With GW_IMPOSSIBLE or GW_UNDECIDED and `best_effort`, those who fit are seated; without, nobody new is. In all those
 * cases the answer is indexed. A searched seating has passed the auditor, who may have left `warnings`. */
gw_status seat_solve(flight *trip, seating_options options, budget *limits, pool *owner, notes *warnings,
                     seat_answer *answer, gw_reason *why);

#endif
