/* A best effort is the answer with the lowest score that can be found, where no legal one is. Several starts are made,
 * each is improved by moves that never make its score worse, and the best is kept.
 *
 * The score ranks a clash across a side above any number of others. One start is therefore a legal answer to the job
 * with its rules cut down to sides: if there is one, no move will bring such a clash back. */
#include "colour/best_effort.h"

#include "colour/check_people.h"
#include "colour/few_clashes.h"
#include "colour/find.h"
#include "colour/looks/spread.h"
#include "colour/people/deal.h"
#include "colour/people/polish.h"
#include "colour/score/repair.h"

enum { DESCENT_PATIENCE = 2000, MOST_DESCENT_WORK = 1 << 28, MOST_BREACHES_KEPT = 100 };

/* Which of the seed's streams of random numbers deals the people. */
enum { DEALING_STREAM = 7 };

typedef struct effort {
    const colour_problem *problem;
    budget *limits;
    pool scratch;
    rng random;

    colour_plan plan;
    repairer repair;
    colour_answer *best;
    colour_score score; /* of that */
} effort;

static gw_status descend_from(effort *self, const colour_answer *start, gw_reason *why) {
    TRY(plan_load(&self->plan, start, why));
    repair_terms terms = {.patience = DESCENT_PATIENCE, .most_work = MOST_DESCENT_WORK, .only_descends = true};
    gw_status status = repair_all(&self->repair, terms, why);

    if (start == self->best || score_compare(&self->plan.score, &self->score, 0, TERM_BUNCHING) < 0) {
        self->score = self->plan.score;
        plan_save(&self->plan, self->best);
    }
    return status;
}

/* `rules` is the problem, or a copy with other rules. */
static gw_status start_from_few_clashes(effort *self, const colour_problem *rules, gw_reason *why) {
    colour_answer painted = {.problem = rules};
    TRY_NEW(painted.cells, rules->area, &self->scratch, why);
    TRY(colour_with_few_clashes(&painted, self->limits, why));
    if (!painted.exists)
        return GW_OK;
    if (!rules->people)
        return descend_from(self, &painted, why);

    colour_answer dealt = {.problem = self->problem};
    TRY(colour_answer_make_space(&dealt, &self->scratch, why));
    TRY(people_deal(painted.cells, &self->random, self->limits, &dealt, why));
    return descend_from(self, &dealt, why);
}

static gw_status start_from_sides_alone(effort *self, gw_reason *why) {
    colour_problem eased = *self->problem;
    colour_rule rules[COLOUR_MOST_RULES];
    eased.rules = rules;
    eased.run_rule_count = 0;
    for (uint32_t i = 0; i < eased.rule_count; i++) {
        rules[i] = self->problem->rules[i];
        rules[i].reach = reach_clip_to_sides(rules[i].reach);
    }

    colour_answer legal = {.problem = &eased};
    gw_status status = colour_find(&eased, EFFORT_BRIEF, self->limits, &self->scratch, &legal, why);
    if (status != GW_IMPOSSIBLE)
        TRY(status);
    return legal.exists ? descend_from(self, &legal, why) : start_from_few_clashes(self, &eased, why);
}

static bool has_more_than_sides(const colour_problem *problem) {
    return problem->rule_count > 1 || problem->run_rule_count > 0;
}

static bool has_twins_too_near(const colour_score *score) {
    return score->terms[TERM_SIDES] + score->terms[TERM_CLASHES] + score->terms[TERM_RUNS] > 0;
}

static bool breaks_more_than_distance(const colour_score *score) {
    return score_faults(score) > score->terms[TERM_CLASHES] + score->terms[TERM_RUNS];
}

static gw_status improve(effort *self, gw_reason *why) {
    const colour_problem *problem = self->problem;
    TRY(plan_build(&self->plan, problem, false, &self->scratch, why));
    TRY(repairer_open(&self->repair, &self->plan, why));
    TRY(descend_from(self, self->best, why));

    if (problem->people && has_twins_too_near(&self->score))
        TRY(start_from_few_clashes(self, problem, why));
    if (has_more_than_sides(problem) && breaks_more_than_distance(&self->score))
        TRY(start_from_sides_alone(self, why));
    return problem->people ? people_polish(self->best, EVERY_AIM, self->limits, why) : GW_OK;
}

/* The first start is made even if time is up. People can always be dealt, whatever that breaks. */
static gw_status make_first_start(effort *self, gw_reason *why) {
    if (!self->problem->people)
        return colour_with_few_clashes(self->best, self->limits, why);

    TRY(people_deal(self->problem->given, &self->random, self->limits, self->best, why));
    self->best->exists = true;
    return GW_OK;
}

static gw_status list_faults(colour_answer *answer, budget *limits, pool *owner, gw_reason *why) {
    clash_list *clashes = &answer->clashes;
    TRY_NEW(clashes->kept, MOST_CLASHES_KEPT, owner, why);
    clashes->capacity = MOST_CLASHES_KEPT;
    TRY_NEW(clashes->is_faulty, answer->problem->area, owner, why);
    TRY(colour_find_clashes(answer->problem, answer->cells, limits, clashes, why));
    if (!answer->problem->people)
        return GW_OK;

    breach_list *breaches = &answer->breaches;
    TRY_NEW(breaches->kept, MOST_BREACHES_KEPT, owner, why);
    breaches->capacity = MOST_BREACHES_KEPT;
    return colour_find_breaches(answer, limits, breaches, why);
}

gw_status colour_best_effort(colour_answer *answer, bool wants_spread, budget *limits, pool *owner, gw_reason *why) {
    const colour_problem *problem = answer->problem;
    answer->exists = false;
    answer->is_best_effort = true;
    effort self = {
        .problem = problem,
        .limits = limits,
        .scratch.budget = limits,
        .random = rng_from(problem->seed, DEALING_STREAM),
        .best = answer,
    };

    TRY(make_first_start(&self, why));
    if (!answer->exists)
        return GW_OK;

    /* Where all clashes weigh alike, the first start of a bare grid is already the lowest that was found. */
    bool has_more_to_weigh = problem->people || has_more_than_sides(problem);
    gw_status status = has_more_to_weigh ? improve(&self, why) : GW_OK;
    pool_free(&self.scratch);
    if (status != GW_UNDECIDED)
        TRY(status);

    if (wants_spread)
        TRY(colour_spread(answer, limits, why));
    return list_faults(answer, limits, owner, why);
}
