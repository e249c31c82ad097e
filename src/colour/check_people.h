/* The checker of seating plans. It knows only what each person asked for, and where each is. */
#ifndef COLOUR_CHECK_PEOPLE_H
#define COLOUR_CHECK_PEOPLE_H

#include "colour/people.h"

/* Finds what the plan breaks of the rules about people; those about colours are in check.h. */
gw_status colour_find_breaches(const colour_answer *answer, budget *limits, breach_list *found, gw_reason *why);

/* Makes a reason of one, with GW_INVALID. */
gw_status colour_describe_breach(const colour_answer *answer, colour_breach breach, gw_reason *why);

/* Checks every rule of a held answer, about people if it has any, and about colours. `is_faulty` is as in a
 * clash_list. */
gw_status colour_check_answer(const colour_answer *answer, bool *is_faulty, budget *limits, gw_reason *why);

#endif
