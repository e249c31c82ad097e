/* The checker. It knows only the problem and the answer, which has a colour for each place. */
#ifndef COLOUR_CHECK_H
#define COLOUR_CHECK_H

#include "colour/problem.h"

typedef struct colour_clash {
    uint32_t one, other, rule;
} colour_clash;

enum { MOST_CLASHES_KEPT = 10000 };

typedef struct clash_list {
    colour_clash *kept; /* has room for `capacity` */
    size_t capacity;
    uint64_t count;
    bool has_more; /* the list was full and time was up, so the rest were not counted */
} clash_list;

/* The map, the pins and the counts. GW_INVALID names the rule and the cells. */
gw_status colour_check_counts(const colour_problem *problem, const colour_id *answer, gw_reason *why);

/* Every pair of cells that breaks a rule, once. Marks that are not colours clash with nothing. */
gw_status colour_find_clashes(const colour_problem *problem, const colour_id *answer, budget *limits, clash_list *found,
                              gw_reason *why);

/* Adds to a reason: what the first clash is, how many more there are, and their cells. */
void colour_describe_clashes(const colour_problem *problem, const colour_id *answer, const clash_list *found,
                             gw_reason *why);

/* All of the above. */
gw_status colour_check(const colour_problem *problem, const colour_id *answer, budget *limits, gw_reason *why);

#endif
