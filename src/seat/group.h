/* Members of one booking, in one class, who are seated in one step; and what each way of seating them costs. */
#ifndef SEAT_GROUP_H
#define SEAT_GROUP_H

#include "base/random.h"
#include "seat/load.h"

enum { GROUP_MOST = 20, GROUP_MOST_SEATED = 24 };

/* Each outweighs any likely amount of those after it. */
#define COST_BROKEN_RULE ((int64_t)1 << 46)
#define COST_HELD_CHILD_FAR ((int64_t)1 << 38)
#define COST_CHILD_NOT_BESIDE ((int64_t)1 << 33)
#define COST_ALONE ((int64_t)3 << 27)
#define COST_PIECE ((int64_t)1 << 28)
#define COST_ROW_APART ((int64_t)1 << 22)
#define COST_AISLE ((int64_t)1 << 21)
#define COST_ACCESSIBLE_WASTED ((int64_t)1 << 20)
#define COST_IMBALANCE ((int64_t)1 << 16)
#define COST_WISH ((int64_t)1 << 13)

/* In a roomy cabin the best seats go first. In a tight one, keeping runs open for later parties matters more; and in
 * one that will be full, which balances itself, more even than balance. */
typedef enum crowding { CROWDING_ROOMY, CROWDING_TIGHT, CROWDING_FULL } crowding;

typedef struct group {
    cabin_load *load;
    booking *party;
    crowding crowding;
    rng *noise; /* may be NULL */

    passenger *members[GROUP_MOST];             /* those who need a seat */
    passenger *infants[GROUP_MOST];             /* those who need a lap */
    const passenger *seated[GROUP_MOST_SEATED]; /* some of the booking who already sit */
    uint32_t count, infant_count, seated_count;
    bool is_plain; /* it does not matter who takes which seat */

    int64_t best_cost;
    seat_id best[GROUP_MOST], best_laps[GROUP_MOST];
} group;

/* Tries the group in these `count` open seats, in the best order found, and keeps that if it is the best so far. */
void group_try(group *self, const seat_id *seats);

#endif
