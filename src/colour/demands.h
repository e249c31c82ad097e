/* Giving each demand as many places as it needs, no place to two. */
#ifndef COLOUR_DEMANDS_H
#define COLOUR_DEMANDS_H

#include "base/random.h"
#include "colour/problem.h"

/* `marks` is an answer, or the problem's `given`. Sets `serves` to 1 + the demand of each place, or 0. If that cannot
 * be done, GW_IMPOSSIBLE says which demand is left short. */
gw_status demands_match(const colour_problem *problem, const colour_id *marks, rng *random, uint16_t *serves,
                        budget *limits, gw_reason *why);

#endif
