/* Can a plan be revised with nobody moving whose place would still do? */
#ifndef COLOUR_PEOPLE_STAYING_H
#define COLOUR_PEOPLE_STAYING_H

#include "colour/people.h"

/* How many people must move, whoever else comes: their earlier places or colours are gone, or no longer suit them. */
uint32_t people_count_forced_moves(const colour_problem *problem);

/* Takes a glance at the job in which all the others keep their places. With GW_IMPOSSIBLE, some of them must make way.
 * If it finds a plan, that replaces the answer's, and `*is_found` is set. */
gw_status people_try_all_staying(colour_answer *answer, budget *limits, bool *is_found, gw_reason *why);

#endif
