/* Each mend is a number that has to be searched for: how many colours, how many empty cells, which counts. A copy of
 * the problem is changed, and given a glance. */
#include "colour/advice.h"

#include "colour/find.h"
#include "colour/people.h"
#include "colour/quotas.h"

enum { MOST_ADDED_COLOURS = 64 };

typedef struct adviser {
    const colour_problem *problem;
    budget *limits;
    pool scratch;
    colour_mends *mends;

    colour_problem changed;
    colour_quota *quotas;
    colour_answer answer;
} adviser;

static void start_change(adviser *self) {
    self->changed = *self->problem;
    self->changed.quotas = self->quotas;
    self->changed.earlier = NULL;
}

static gw_status glance(adviser *self, bool *works, gw_reason *why) {
    gw_status status = colour_find(&self->changed, EFFORT_GLANCE, self->limits, &self->scratch, &self->answer, why);
    *works = status == GW_OK && self->answer.exists;
    return status == GW_IMPOSSIBLE ? GW_OK : status;
}

static gw_status glance_at_shares(adviser *self, uint32_t colours, uint32_t filled, bool *works, gw_reason *why) {
    self->changed.filled = filled;
    TRY(colour_share_out(&self->changed, colours, why));
    return glance(self, works, why);
}

/* The new colours are each a group of their own. */
static gw_status extend_groups(adviser *self, const uint16_t **groups, uint32_t most, gw_reason *why) {
    uint16_t *extended;
    TRY_NEW(extended, most, &self->scratch, why);
    for (uint32_t k = 0; k < most; k++)
        extended[k] = k < self->problem->colour_count ? (*groups)[k] : (uint16_t)k;
    *groups = extended;
    return GW_OK;
}

/* The new colours share equally. */
static gw_status add_colours(adviser *self, uint32_t most, gw_reason *why) {
    const colour_problem *problem = self->problem;
    const char **names;
    colour_want *wants;
    TRY_NEW(names, most, &self->scratch, why);
    TRY_NEW(wants, most, &self->scratch, why);
    for (uint32_t k = 0; k < most; k++) {
        names[k] = "";
        wants[k].kind = WANT_SHARE;
    }

    colour_rule *rules;
    TRY_NEW(rules, problem->rule_count, &self->scratch, why);
    for (uint32_t i = 0; i < problem->rule_count; i++) {
        rules[i] = problem->rules[i];
        TRY(extend_groups(self, &rules[i].group, most, why));
    }

    colour_run_rule *run_rules;
    TRY_NEW(run_rules, problem->run_rule_count, &self->scratch, why);
    for (uint32_t i = 0; i < problem->run_rule_count; i++) {
        run_rules[i] = problem->run_rules[i];
        TRY(extend_groups(self, &run_rules[i].group, most, why));
    }

    self->changed.named_colours = most;
    self->changed.names = names;
    self->changed.wants = wants;
    self->changed.rules = rules;
    self->changed.run_rules = run_rules;
    return GW_OK;
}

static gw_status glance_with_added_colours(adviser *self, uint32_t added, bool *works, gw_reason *why) {
    return glance_at_shares(self, self->problem->colour_count + added, self->problem->filled, works, why);
}

static gw_status glance_with_empty_cells(adviser *self, uint32_t emptied, bool *works, gw_reason *why) {
    return glance_at_shares(self, self->problem->colour_count, self->problem->filled - emptied, works, why);
}

typedef gw_status glance_function(adviser *self, uint32_t amount, bool *works, gw_reason *why);

/* Doubles the amount until it works, and then halves the gap to the last that did not. `enough` stays 0 if none up to
 * `most` is found, and has the best so far if a limit comes. */
static gw_status find_least(adviser *self, glance_function *glance_with, uint32_t most, uint32_t *enough,
                            gw_reason *why) {
    uint32_t too_few = 0;
    while (*enough == 0 ? too_few < most : *enough > too_few + 1) {
        uint32_t doubled = MIN(MAX(2 * too_few, 1), most);
        uint32_t tried = *enough == 0 ? doubled : (too_few + *enough) / 2;

        bool works;
        TRY(glance_with(self, tried, &works, why));
        if (works)
            *enough = tried;
        else
            too_few = tried;
    }
    return GW_OK;
}

static gw_status find_colours_to_add(adviser *self, gw_reason *why) {
    uint32_t count = self->problem->colour_count;
    uint32_t most_added = MIN(MOST_ADDED_COLOURS, COLOUR_MOST_COLOURS - count);
    start_change(self);
    TRY(add_colours(self, count + most_added, why));
    return find_least(self, glance_with_added_colours, most_added, &self->mends->colours_to_add, why);
}

static gw_status find_cells_to_empty(adviser *self, gw_reason *why) {
    uint32_t all_but_one = MAX(self->problem->filled, 1) - 1;
    start_change(self);
    self->changed.people = NULL;
    return find_least(self, glance_with_empty_cells, all_but_one, &self->mends->cells_to_empty, why);
}

/* The old counts stay as targets, so the new ones come out near them. */
static gw_status find_other_counts(adviser *self, gw_reason *why) {
    const colour_problem *problem = self->problem;
    start_change(self);
    for (uint32_t k = 0; k < problem->colour_count; k++)
        self->quotas[k] = (colour_quota){.most = problem->filled, .target = problem->quotas[k].target};

    TRY(glance(self, &self->mends->has_counts, why));
    if (!self->mends->has_counts)
        return GW_OK;

    uint32_t counts[COLOUR_MOST_COLOURS];
    colour_answer_tally(&self->answer, counts);
    for (uint32_t k = 0; k < problem->colour_count; k++)
        self->mends->counts[k] = counts[k];
    return GW_OK;
}

static bool all_share(const colour_problem *problem) {
    for (uint32_t k = 0; k < problem->colour_count; k++)
        if (problem->wants[k].kind != WANT_SHARE)
            return false;
    return true;
}

bool colour_find_background(const colour_problem *problem, colour_id *background) {
    /* In an exam, no version may sit beside itself. */
    if (all_share(problem) || problem->people)
        return false;

    uint32_t most = 0;
    for (uint32_t k = 0; k < problem->colour_count; k++) {
        bool is_exempt = problem->rules->group[k] == COLOUR_NO_GROUP;
        if (!is_exempt && problem->quotas[k].target > most) {
            most = problem->quotas[k].target;
            *background = (colour_id)k;
        }
    }
    return most > 0;
}

static gw_status find_numbers(adviser *self, gw_reason *why) {
    const colour_problem *problem = self->problem;
    TRY_NEW(self->quotas, problem->colour_count + MOST_ADDED_COLOURS, &self->scratch, why);
    self->answer.problem = &self->changed;

    if (!all_share(problem)) {
        bool counts_can_change = !problem->people || !problem->people->are_grouped;
        if (counts_can_change && problem->colour_count <= COLOUR_MOST_ADVISED_COUNTS)
            return find_other_counts(self, why);
        return GW_OK;
    }

    TRY(find_colours_to_add(self, why));
    bool anyone_may_go = !problem->people || !people_ask_anything(problem->people);
    return anyone_may_go ? find_cells_to_empty(self, why) : GW_OK;
}

gw_status colour_find_mends(const colour_problem *problem, const gw_reason *refusal, budget *limits,
                            colour_mends *mends, gw_reason *why) {
    assert(problem->given);
    if (!colour_numbers_may_help(refusal) || (problem->people && problem->people->have_no_versions))
        return GW_OK;

    adviser self = {.problem = problem, .limits = limits, .mends = mends};
    gw_status status = find_numbers(&self, why);
    pool_free(&self.scratch);
    return status == GW_CANCELLED || status == GW_NO_MEMORY || status == GW_INTERNAL_ERROR ? status : GW_OK;
}
