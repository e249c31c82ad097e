/* First seatings, for which the planner takes some aims as rules. */
#ifndef SEAT_PLAN_STARTS_H
#define SEAT_PLAN_STARTS_H

#include "seat/load.h"

typedef struct starter {
    cabin_load *load;
    uint64_t seed;

    /* Both are by a passenger's row in the list. */
    const seat_id *held; /* the seats that are truly held */
    const bool *insists; /* the held children who must have an adult near; NULL if none */
} starter;

/* Tries the starts, the strictest first, until one seats everyone. If none does, only those who hold seats are seated.
 */
gw_status starts_try_each(const starter *self, bool *is_found, gw_reason *why);

/* The same, with just the start in which all who can stay do so, whether their seats are paid for or not. */
gw_status starts_try_staying(const starter *self, bool *is_found, gw_reason *why);

#endif
