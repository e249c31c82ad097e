/* Seating a flight. */
#ifndef SEAT_SOLVE_H
#define SEAT_SOLVE_H

#include "seat/load.h"

typedef struct seating_options {
    bool as_booked, best_effort;
    uint64_t seed;
} seating_options;

/* With GW_IMPOSSIBLE or GW_UNDECIDED and `best_effort`, those who fit are seated; without, nobody new is. */
gw_status seat_flight(flight *trip, seating_options options, budget *limits, gw_reason *why);

#endif
