/* Giving people places that suit them, with no thought for who sits near whom. */
#ifndef COLOUR_PEOPLE_MATCH_H
#define COLOUR_PEOPLE_MATCH_H

#include "base/random.h"
#include "colour/people.h"
#include "colour/score/score.h"

typedef struct people_match {
    uint32_t *place_of; /* each person, or NO_PLACE */

    /* If somebody has no place: that person, and others, who are more than the places that suit any of them. */
    uint32_t *rivals;
    uint32_t rival_count;

    /* Otherwise: its moves, wishes and tags. No plan with these marks does better in the three, taken in that order. */
    colour_score floor;
} people_match;

/* `marks` is a colouring, or a problem's `given`. As many as can be get a place that is not empty there, and that has
 * their colour if both have one. */
gw_status people_match_to(const colour_problem *problem, const colour_id *marks, rng *random, budget *limits,
                          pool *owner, people_match *made, gw_reason *why);

/* Could they keep their earlier place and colour under these marks, if nobody else had a claim? */
bool person_could_stay(const colour_problem *problem, const colour_id *marks, uint32_t person);

/* For each place: whose earlier place it is, if they could stay there under the problem's pins; or NO_PERSON. */
gw_status people_find_stayers(const colour_problem *problem, pool *owner, uint32_t **stayers, gw_reason *why);

#endif
