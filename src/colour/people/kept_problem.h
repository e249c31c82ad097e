/* A copy of a problem, in which more people can be made to keep places. */
#ifndef COLOUR_PEOPLE_KEPT_PROBLEM_H
#define COLOUR_PEOPLE_KEPT_PROBLEM_H

#include "colour/people.h"

/* It points into itself, so it must stay in place. */
typedef struct kept_problem {
    colour_problem problem;
    colour_people people;
    colour_id *given;
    uint32_t *keepers;
} kept_problem;

gw_status kept_problem_open(kept_problem *self, const colour_problem *problem, pool *owner, gw_reason *why);

/* The place is pinned to the colour, unless that is COLOUR_SOME. Nobody else keeps it. */
void kept_problem_keep(kept_problem *self, uint32_t person, uint32_t place, colour_id colour);

#endif
