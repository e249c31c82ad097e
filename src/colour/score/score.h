/* The one score of a colouring. It is a list of terms, each a cost, and of two scores the better is the one that is
 * lower in the first term where they differ. A legal answer has 0 in all the terms that are rules.
 *
 * A new aim is a new term: give it its place here, and its cost in terms.c.
 *
 * After all of these comes how evenly twins are spread. That is too costly to keep up for every walk, so it is kept by
 * looks/spread.c alone, which makes only moves that leave this score no worse. */
#ifndef COLOUR_SCORE_SCORE_H
#define COLOUR_SCORE_SCORE_H

#include "base/basics.h"

typedef enum score_term {
    /* The rules, in the order in which a best effort keeps them. */
    TERM_COUNTS,  /* cells by which quotas and equal shares are missed, and pins that are not kept */
    TERM_NEEDS,   /* needs, rooms and reservations that are not kept */
    TERM_SIDES,   /* clashes across a side */
    TERM_COMPANY, /* pairs of people who are too near, and breaks in runs */
    TERM_CLASHES, /* other clashes */
    TERM_RUNS,    /* stretches in line that are all alike, and one cell too long */

    /* The aims. */
    TERM_MOVES,    /* people whose place or colour is not their earlier one; in a bare grid, changed cells */
    TERM_SPLITS,   /* rooms that a group is in, over all groups; 0 unless that is asked for */
    TERM_WISHES,   /* people whose wish is not met */
    TERM_TAGS,     /* tags on places whose people have no use for them */
    TERM_SHARES,   /* how uneven the shares are, where they have given way */
    TERM_CHANGES,  /* of room, place and colour, each apart: a move should be as slight as it can */
    TERM_BUNCHING, /* empty places side by side; or people, if they are the fewer */

    TERM_COUNT,
    FIRST_AIM = TERM_MOVES
} score_term;

typedef struct colour_score {
    int64_t terms[TERM_COUNT];
} colour_score;

/* By the terms from `first` to `last`, both included. Negative if the one is better. */
static inline int score_compare(const colour_score *one, const colour_score *other, score_term first, score_term last) {
    for (score_term term = first; term <= last; term++)
        if (one->terms[term] != other->terms[term])
            return one->terms[term] < other->terms[term] ? -1 : 1;
    return 0;
}

/* How often any rule is broken. */
static inline int64_t score_faults(const colour_score *self) {
    int64_t faults = 0;
    for (score_term term = 0; term < FIRST_AIM; term++)
        faults += self->terms[term];
    return faults;
}

#endif
