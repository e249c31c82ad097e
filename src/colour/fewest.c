/* Equal shares may work for some number of colours and not for a larger one, so each number needs a proof of its own.
 * First go up, trying each briefly, until one works; that soon gives an answer to fall back on. Then come down through
 * those that were left open, searching each in full. */
#include "colour/fewest.h"

#include "base/steering.h"
#include "colour/find.h"
#include "colour/people.h"
#include "colour/quotas.h"

typedef struct fewest_search {
    colour_problem *problem;
    colour_effort effort;
    budget *limits;
    pool *owner;
    colour_answer *answer;

    bool *is_open; /* for each number of colours: it was tried, and not decided */
    uint32_t best; /* the fewest that are known to work; 0 if none is */
} fewest_search;

/* The colours in play must include all that are pinned or asked for. */
static uint32_t least_colours(const colour_problem *problem) {
    uint32_t least = 1;
    for (uint32_t place = 0; place < problem->area; place++)
        if (colour_is_real(problem->given[place]))
            least = MAX(least, problem->given[place] + 1U);

    for (size_t i = 0; problem->people && i < problem->people->count; i++) {
        colour_id asked = problem->people->persons[i].asked.colour;
        if (colour_is_real(asked))
            least = MAX(least, asked + 1U);
    }
    return least;
}

static gw_status go_up(fewest_search *self, gw_reason *why) {
    colour_problem *problem = self->problem;
    for (uint32_t count = least_colours(problem); count <= problem->named_colours; count++) {
        bool is_last = count == problem->named_colours;
        TRY(colour_share_out(problem, count, why));

        gw_status status = GW_OK;
        if (is_last || steer_into(self->limits, "brief-tries", true)) {
            colour_effort effort = is_last ? self->effort : EFFORT_BRIEF;
            status = colour_find(problem, effort, self->limits, self->owner, self->answer, why);
        }

        if (status == GW_IMPOSSIBLE && !is_last && colour_numbers_may_help(why))
            continue;
        TRY(status);
        if (self->answer->exists) {
            self->best = count;
            return GW_OK;
        }
        self->is_open[count] = true;
    }
    return GW_OK;
}

static gw_status come_down(fewest_search *self, gw_reason *why) {
    colour_problem *problem = self->problem;
    colour_answer other = {.problem = problem};
    for (uint32_t count = problem->named_colours; count > 0; count--) {
        if (!self->is_open[count])
            continue;

        TRY(colour_share_out(problem, count, why));
        gw_status status = colour_find(problem, EFFORT_FULL, self->limits, self->owner, &other, why);
        if (status == GW_IMPOSSIBLE)
            continue;
        TRY(status);

        colour_answer_take(self->answer, &other);
        self->answer->exists = true;
        self->answer->method = other.method;
        self->answer->is_constructed = other.is_constructed;
        self->best = count;
    }
    return GW_OK;
}

gw_status colour_solve_fewest(colour_problem *problem, colour_effort effort, budget *limits, pool *owner,
                              colour_answer *answer, gw_reason *why) {
    fewest_search self = {.problem = problem, .effort = effort, .limits = limits, .owner = owner, .answer = answer};
    TRY(colour_answer_open(answer, problem, owner, why));
    TRY_NEW(self.is_open, problem->named_colours + 1, owner, why);

    gw_status going_up = go_up(&self, why);
    bool seeks_proof = effort == EFFORT_FULL && (going_up == GW_OK || going_up == GW_IMPOSSIBLE);
    if (!seeks_proof)
        return going_up;

    uint32_t most_tried = problem->colour_count;
    gw_reason later;
    gw_status coming_down = come_down(&self, &later);
    TRY(colour_share_out(problem, self.best > 0 ? self.best : most_tried, why));

    /* A limit that comes once there is an answer costs only the proof. */
    bool is_cut_short = coming_down == GW_UNDECIDED && self.best > 0;
    if (coming_down != GW_OK && !is_cut_short) {
        *why = later;
        return coming_down;
    }
    if (self.best == 0)
        return going_up;

    answer->fewest = is_cut_short ? FEWEST_NOT_PROVEN : FEWEST_PROVEN;
    return GW_OK;
}
