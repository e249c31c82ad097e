/* The colour engine's two doors: completing a grid, and judging someone else's. */
#ifndef COLOUR_COMPLETE_H
#define COLOUR_COMPLETE_H

#include "colour/answer.h"

typedef struct colour_request {
    bool wants_fewest;
    bool wants_fewest_rooms;
    bool wants_spread;
    bool takes_best_effort;
    bool is_brief; /* give up, with GW_UNDECIDED, after a moment's work */
} colour_request;

/* Finds a colouring, and seats the people in it. With GW_IMPOSSIBLE or GW_UNDECIDED the answer exists only as a best
 * effort, and the reason's cells are then its clashes, if it has any. The problem's quotas are left as those that the
 * answer keeps. */
gw_status colour_complete(colour_problem *problem, colour_request request, budget *limits, pool *owner,
                          colour_answer *answer, gw_reason *why);

/* Checks a held answer, measures its looks, and marks the cells of any clashes in it. With `wants_fewest`, the answer
 * says how many colours are in play. */
gw_status colour_judge(colour_problem *problem, colour_answer *answer, colour_request request, budget *limits,
                       pool *owner, gw_reason *why);

#endif
