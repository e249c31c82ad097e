/* What is sought after the hard rules, as the manual gives it, and the best that any seating does. */
#ifndef CROSS_SEAT_AIMS_H
#define CROSS_SEAT_AIMS_H

#include "cross/seat/oracle.h"

/* Each outweighs all that come after it. */
typedef enum aim {
    AIM_FAR,        /* children in held seats with no adult near, which rule 3 only warns of */
    AIM_GIVEN_AWAY, /* paid seats that hold someone who has not paid */
    AIM_WITHHELD,   /* payers in other seats */
    AIM_PARTED,     /* children who were beside an adult, and no longer are */
    AIM_BROKEN_UP,  /* parties that were in one run, and no longer are */
    AIM_MOVES,
    AIM_NOT_BESIDE,
    AIM_NOT_IN_RUN,
    AIM_COUNT
} aim;

typedef struct costs {
    int of[AIM_COUNT];
} costs;

/* An earlier answer. Its people are today's, in the same order, and then any who no longer travel. */
typedef struct history {
    trip job;
    seating answer; /* NONE for a newcomer; with no earlier answer, everyone is one */
} history;

/* Today's seat of the same name as the one that they had, or NONE. */
int seat_kept(const trip *job, const history *past, int who);

costs seating_costs(const trip *job, const history *past, const seating *answer);

/* Below, at or above 0, going by the aims before `end`. */
int compare_costs(const costs *one, const costs *other, aim end);

/* The best seating under all the rules, for each number of moves. */
typedef struct optima {
    bool exists[MOST_PEOPLE + 1];
    costs with_moves[MOST_PEOPLE + 1];
    costs best;
} optima;

/* Returns whether there is any seating. */
bool find_optima(const trip *job, const history *past, optima *found);

#endif
