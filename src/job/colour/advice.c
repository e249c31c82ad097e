/* What would work instead. Each change is offered only after a colouring has been found with it. */
#include "colour/solve.h"
#include "job/colour/state.h"

enum { MOST_ADVISED_CELLS = 1 << 16, MOST_ADDED_COLOURS = 64, MOST_LISTED_COUNTS = 8 };

typedef struct adviser {
    const colour_state *state;
    budget *limits;
    pool scratch;
    colour_problem changed;
    colour_rule fewer_rules[COLOUR_MOST_RULES];
    colour_quota *quotas;
    colour_id *answer;
    gw_status failure; /* a limit ends the advice quietly, but a cancellation or a lack of memory must be passed on */
    unsigned offered;
    gw_reason *why;
} adviser;

static bool works(adviser *self) {
    const char *method = NULL;
    gw_reason other;
    gw_status status = self->failure
                           ? self->failure
                           : colour_solve(&self->changed, EFFORT_GLANCE, self->limits, self->answer, &method, &other);
    if (!self->failure && status != GW_OK && status != GW_IMPOSSIBLE && (self->failure = status) != GW_UNDECIDED)
        *self->why = other;
    return status == GW_OK && method;
}

static const char *lead_in(adviser *self) {
    return self->offered++ ? ", or " : "; it works if you ";
}

static bool works_shared(adviser *self, uint32_t colours, uint32_t filled) {
    static const colour_want shares[COLOUR_MOST_COLOURS];
    gw_reason unused;
    self->changed.colour_count = colours;
    self->changed.filled = filled;
    self->changed.quotas = self->quotas;
    return quotas_work_out(shares, colours, filled, "", self->quotas, &unused) == GW_OK && works(self);
}

/* The new colours are each a group of their own. */
static gw_status try_more_colours(adviser *self, gw_reason *why) {
    const colour_problem *problem = &self->state->problem;
    uint32_t count = problem->colour_count, most = MIN(count + MOST_ADDED_COLOURS, COLOUR_MOST_COLOURS);
    const char **names;
    colour_rule *rules;
    TRY_NEW(names, most, &self->scratch, why);
    TRY_NEW(rules, problem->rule_count, &self->scratch, why);
    for (uint32_t k = 0; k < most; k++)
        names[k] = "";
    for (uint32_t i = 0; i < problem->rule_count; i++) {
        uint16_t *group;
        TRY_NEW(group, most, &self->scratch, why);
        for (uint16_t k = 0; k < (uint16_t)most; k++)
            group[k] = k < count ? problem->rules[i].group[k] : k;
        rules[i] = problem->rules[i];
        rules[i].group = group;
    }
    self->changed = *problem;
    self->changed.names = names;
    self->changed.rules = rules;
    for (uint32_t tried = count + 1; tried <= most; tried += 1 + (tried - count) / 8)
        if (works_shared(self, tried, problem->filled)) {
            reason_append(why, "%suse %" PRIu32 " %s", lead_in(self), tried,
                          self->state->people ? "versions" : "colours");
            break;
        }
    return GW_OK;
}

static void try_leaving_cells_empty(adviser *self) {
    const colour_problem *problem = &self->state->problem;
    uint32_t too_few = 0, enough = 1;
    self->changed = *problem;
    for (; enough < problem->filled && !works_shared(self, problem->colour_count, problem->filled - enough);
         enough *= 2)
        too_few = enough;
    if (enough >= problem->filled)
        return;
    for (uint32_t middle; (middle = (too_few + enough) / 2) > too_few;)
        *(works_shared(self, problem->colour_count, problem->filled - middle) ? &enough : &too_few) = middle;
    if (self->state->people)
        reason_append(self->why, "%sseat %" PRIu32 " of the people elsewhere", lead_in(self), enough);
    else
        reason_append(self->why, "%sleave %" PRIu32 " %sseat%s or cell%s empty (--use %" PRIu32 ")", lead_in(self),
                      enough, problem->filled < problem->cells ? "more " : "", PLURAL(enough), PLURAL(enough),
                      problem->filled - enough);
}

static void try_other_counts(adviser *self) {
    const colour_problem *problem = &self->state->problem;
    uint32_t counts[MOST_LISTED_COUNTS] = {0};
    self->changed = *problem;
    self->changed.quotas = self->quotas;
    for (uint32_t k = 0; k < problem->colour_count; k++)
        self->quotas[k] = (colour_quota){0, problem->filled, problem->quotas[k].target, false};
    if (problem->colour_count > MOST_LISTED_COUNTS || !works(self))
        return;
    for (uint32_t place = 0; place < problem->area; place++)
        if (colour_is_real(self->answer[place]))
            counts[self->answer[place]]++;
    reason_append(self->why, "%suse the counts ", lead_in(self));
    for (uint32_t k = 0; k < problem->colour_count; k++)
        reason_append(self->why, "%s%.30s=%" PRIu32, k ? "," : "", problem->names[k], counts[k]);
}

static void try_dropping_a_rule(adviser *self) {
    const colour_problem *problem = &self->state->problem;
    colour_rule *rules = self->fewer_rules;
    self->changed = *problem;
    self->changed.rules = rules;
    self->changed.rule_count--;
    for (uint32_t dropped = 1; dropped < problem->rule_count; dropped++) {
        for (uint32_t i = 0; i < self->changed.rule_count; i++)
            rules[i] = problem->rules[i + (i >= dropped)];
        if (works(self)) {
            reason_append(self->why, "%sdrop --apart %.80s", lead_in(self), problem->rules[dropped].text);
            return;
        }
    }
}

static gw_status advise(adviser *self, gw_reason *why) {
    const colour_problem *problem = &self->state->problem;
    bool all_share = true;
    for (uint32_t k = 0; k < problem->colour_count; k++)
        all_share &= problem->quotas[k].shares;
    TRY_NEW(self->answer, problem->area, &self->scratch, why);
    TRY_NEW(self->quotas, problem->colour_count + MOST_ADDED_COLOURS, &self->scratch, why);
    if (all_share)
        TRY(try_more_colours(self, why));
    if (all_share && !problem->demand_count)
        try_leaving_cells_empty(self);
    if (!all_share && self->state->group_column == TABLE_ABSENT)
        try_other_counts(self);
    if (!self->offered)
        try_dropping_a_rule(self);
    return self->failure == GW_OK || self->failure == GW_UNDECIDED ? GW_IMPOSSIBLE : self->failure;
}

gw_status colour_advise(gw_result *result, gw_reason *why) {
    adviser self = {.state = result->state, .limits = &result->budget, .why = why};
    bool is_explained = (gw_reason_code(why) == GW_CODE_PINS || gw_reason_code(why) == GW_CODE_OVERPINNED ||
                         gw_reason_code(why) == GW_CODE_DEAD_CELL || gw_reason_code(why) == GW_CODE_NEEDS);
    gw_status status =
        is_explained || self.state->problem.cells > MOST_ADVISED_CELLS ? GW_IMPOSSIBLE : advise(&self, why);
    pool_free(&self.scratch);
    if (status == GW_IMPOSSIBLE && !is_explained && !self.offered &&
        !option_given(&result->job->options, OPTION_BEST_EFFORT))
        reason_append(why, "; --best-effort gives the grid with the fewest clashes");
    return status;
}
