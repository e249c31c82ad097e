/* What a way of seating people costs: the aims, in their order, each with its weight. The less the better. */
#ifndef SEAT_COST_H
#define SEAT_COST_H

#include <stdbool.h>
#include <stdint.h>

/* Any difference in duty outweighs all comfort. */
typedef struct seat_cost {
    int64_t duty;    /* what is owed: by a rule, for a payment, or to an earlier answer */
    int64_t comfort; /* what is only pleasant */
} seat_cost;

/* Each is paid for every rule, passenger or party concerned, and outweighs any likely amount of those after it. */
#define DUTY_BROKEN_RULE ((int64_t)1 << 48)
#define DUTY_HELD_CHILD_FAR ((int64_t)1 << 40)  /* no rule is broken, since we did not choose the seat */
#define DUTY_ACCESS_UNSERVED ((int64_t)1 << 36) /* reduced mobility, and an ordinary seat */
#define DUTY_PAID_GIVEN_AWAY ((int64_t)1 << 30)
#define DUTY_PAYER_UNSERVED ((int64_t)1 << 24)
#define DUTY_CHILD_PARTED ((int64_t)1 << 18) /* was beside an adult, and no longer is */
#define DUTY_PARTY_PARTED ((int64_t)1 << 11) /* was in one run, and no longer is */
#define DUTY_MOVE ((int64_t)1)

#define COMFORT_SCATTERED ((int64_t)1 << 44) /* each gap between the rows of a large booking */
#define COMFORT_CHILD_NOT_BESIDE ((int64_t)1 << 40)
#define COMFORT_SPLIT ((int64_t)1 << 35)     /* the party is not in one run */
#define COMFORT_ALONE ((int64_t)3 << 27)     /* a piece of a split party is one seat */
#define COMFORT_PIECE ((int64_t)1 << 28)     /* each run after the first */
#define COMFORT_ROW_APART ((int64_t)1 << 22) /* from the party's first row to its last */
#define COMFORT_AISLE ((int64_t)1 << 21)     /* within a run */
#define COMFORT_ACCESSIBLE_WASTED ((int64_t)1 << 20)
#define COMFORT_KIND_LOST ((int64_t)1 << 19) /* a window, an aisle or legroom, by someone who had to move */
#define COMFORT_STAGGERED ((int64_t)1 << 18) /* each column that a party in several rows has a seat in */
#define COMFORT_UNEVEN ((int64_t)1 << 17)    /* times the square of each piece's length, so 2 + 2 beats 3 + 1 */
#define COMFORT_IMBALANCE ((int64_t)1 << 16) /* each passenger too many on one side, or in one half */
#define COMFORT_WISH ((int64_t)1 << 13)      /* that is not met */
#define COMFORT_LAST_ROW (3 * COMFORT_WISH)  /* to someone who wishes for the front; other rows cost their share */

/* More than any seating costs that keeps the rules, and less than any that does not. */
#define COST_OF_NO_WAY ((seat_cost){DUTY_BROKEN_RULE, INT64_MIN / 2})

static inline seat_cost cost_plus(seat_cost one, seat_cost other) {
    return (seat_cost){one.duty + other.duty, one.comfort + other.comfort};
}

static inline seat_cost cost_minus(seat_cost one, seat_cost other) {
    return (seat_cost){one.duty - other.duty, one.comfort - other.comfort};
}

static inline bool cost_is_less(seat_cost one, seat_cost other) {
    if (one.duty != other.duty)
        return one.duty < other.duty;
    return one.comfort < other.comfort;
}

/* The part of one booking's duty that is owed to an earlier answer: its last three sorts. */
static inline int64_t duty_to_earlier_answer(int64_t duty) {
    return duty % DUTY_PAYER_UNSERVED;
}

static inline bool cost_keeps_rules(seat_cost cost) {
    return cost.duty < DUTY_BROKEN_RULE;
}

#endif
