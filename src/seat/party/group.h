/* Members of one booking, in one class, who are seated in one step; and the best way of seating them so far. */
#ifndef SEAT_PARTY_GROUP_H
#define SEAT_PARTY_GROUP_H

#include "seat/party/foresight.h"

enum { GROUP_MOST = 20 };

typedef struct party_manner {
    crowding crowding;
    rng *noise;         /* may be NULL */
    bool only_in_a_run; /* those who wait are not to be split */
} party_manner;

typedef struct group {
    cabin_load *load;
    booking *party;
    party_manner manner;

    passenger *members[GROUP_MOST]; /* those who need a seat */
    passenger *infants[GROUP_MOST]; /* those who need a lap */
    uint32_t count, infant_count;
    bool is_plain;    /* it does not matter who takes which seat */
    company everyone; /* the members, and then some of the booking who already sit */

    int64_t least_for_children; /* of comfort, in any seats */
    seat_cost best_cost;
    seat_id best[GROUP_MOST], best_laps[GROUP_MOST];
} group;

/* Empties the group. Add those who wait, and only then those who sit to `everyone`. */
void group_clear(group *self);
void group_add(group *self, passenger *member);

/* Tries the group in these `count` open seats, in the best order found, and keeps that if it is the best so far. */
void group_try(group *self, const seat_id *seats);

static inline bool group_has_way(const group *self) {
    return cost_keeps_rules(self->best_cost);
}

/* Does this cost break a rule, or leave a child without an adult beside it who might have one? */
static inline bool group_may_lack_escort(const group *self, seat_cost cost) {
    return cost.duty >= DUTY_HELD_CHILD_FAR || cost.comfort - self->least_for_children >= COMFORT_CHILD_NOT_BESIDE / 2;
}

/* Seats the group in the best way. */
void group_sit_down(group *self);

/* ways.c: tries the seats that are worth it. */
gw_status group_find_best_way(group *self, gw_reason *why);

#endif
