/* The checker. It knows only the problem and the answer, which has a colour for each place. It takes the meaning of
 * "near" from grid/reach.h and of "in line" from grid/layout.h, and nothing from the solver. */
#ifndef COLOUR_CHECK_H
#define COLOUR_CHECK_H

#include "colour/problem.h"

/* Two places, in reading order, and the first rule that they break. Or else the two ends of a run that is too long,
 * and which of the rules about runs that breaks. */
typedef struct colour_clash {
    uint32_t one, other, rule;
    uint32_t run_length; /* 0 unless it is a run */
} colour_clash;

static inline const char *colour_clash_rule(const colour_problem *problem, colour_clash clash) {
    return clash.run_length > 0 ? problem->run_rules[clash.rule].text : problem->rules[clash.rule].text;
}

enum {
    MOST_CLASHES_KEPT = 10000,
    CLASHES_A_REASON = GW_REASON_CELLS / 2 /* as many as a reason has cells for */
};

typedef struct clash_list {
    colour_clash *kept; /* the first ones found, up to `capacity` */
    size_t capacity;
    uint64_t count;
    bool has_more;   /* the list was full and time was up, so the rest were not counted */
    bool *is_faulty; /* for each place: is it in any clash that was counted? It may be NULL */
} clash_list;

static inline void clash_list_add(clash_list *self, colour_clash clash) {
    if (self->count < self->capacity)
        self->kept[self->count] = clash;
    self->count++;
}

/* Checks the map, the pins and the counts. GW_INVALID names the rule and the cells. */
gw_status colour_check_counts(const colour_problem *problem, const colour_id *answer, gw_reason *why);

/* Finds every pair of cells that breaks a rule, once, and then every run. Marks that are not colours clash with
 * nothing. */
gw_status colour_find_clashes(const colour_problem *problem, const colour_id *answer, budget *limits, clash_list *found,
                              gw_reason *why);

/* The part of that which is in check_runs.c. */
gw_status colour_find_long_runs(const colour_problem *problem, const colour_id *answer, budget *limits,
                                clash_list *found, gw_reason *why);

/* Adds to a reason: what the first clash is, how many more there are, and their cells. There must be one.
 * `sitters` has the person in each place, or NO_PERSON; or it is NULL. */
void colour_describe_clashes(const colour_problem *problem, const colour_id *answer, const uint32_t *sitters,
                             const clash_list *found, gw_reason *why);

/* Does all of the above. `is_faulty` is as in a clash_list. */
gw_status colour_check(const colour_problem *problem, const colour_id *answer, const uint32_t *sitters, bool *is_faulty,
                       budget *limits, gw_reason *why);

#endif
