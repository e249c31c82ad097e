/* What might let a flight be seated. These are only proposals, and none eases a rule that is there for safety. */
#ifndef SEAT_ADVICE_H
#define SEAT_ADVICE_H

#include "seat/solve.h"

typedef struct seat_mends {
    bool plans_together; /* instead of seating each booking in turn */

    /* How many the usual class has free seats for, if that is fewer than the passengers; else 0. */
    uint64_t single_adults;
} seat_mends;

seat_mends seat_propose(const flight *trip, seating_options options);

#endif
