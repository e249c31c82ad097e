/* One try at changing a seating. */
#ifndef SEAT_IMPROVE_CHAIN_H
#define SEAT_IMPROVE_CHAIN_H

#include "base/random.h"
#include "seat/improve/draft.h"

typedef struct chain_manner {
    rng *random;
    bool minds_comfort; /* as a window's manner has it */
    seat_cost slack;    /* the change must cost less than this */
} chain_manner;

/* Starts a change with some of this movable booking. If `*is_good`, it is complete, legal and within the slack. The
 * caller keeps or undoes it, also on failure. */
gw_status chain_try(draft *plan, booking *first, chain_manner manner, bool *is_good, gw_reason *why);

#endif
