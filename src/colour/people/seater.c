#include "colour/people/seater.h"

#include "colour/people/deal.h"
#include "colour/solve.h"

/* The steps with no gain after which a repair gives up, at a scale of 1. */
enum { REPAIR_PATIENCE = 200 };

gw_status seater_open(seater *self, const colour_problem *problem, bool counts_splits, budget *limits, gw_reason *why) {
    *self = (seater){
        .problem = problem,
        .people = problem->people,
        .limits = limits,
        .lasting.budget = limits,
        .scratch.budget = limits,
        .dealt.problem = problem,
    };

    TRY(plan_build(&self->plan, problem, counts_splits, &self->lasting, why));
    TRY(repairer_open(&self->repair, &self->plan, why));
    return colour_answer_make_space(&self->dealt, &self->lasting, why);
}

void seater_close(seater *self) {
    pool_free(&self->scratch);
    pool_free(&self->lasting);
}

gw_status seater_match_ideally(seater *self, people_match *ideal, gw_reason *why) {
    return people_match_to(self->problem, self->problem->given, seater_random(self), self->limits, &self->scratch,
                           ideal, why);
}

/* Left free, a repair that is stuck would wander until everyone had moved. So it is first allowed no more moves and
 * splits than there are, and then 1 more move, 2 more, 4 more, and so on. */
static gw_status repair_sparingly(seater *self, repair_terms terms, gw_reason *why) {
    colour_score ceiling = self->plan.score;
    terms.ceiling = &ceiling;
    terms.last_guarded = TERM_SPLITS;
    TRY(repair_all(&self->repair, terms, why));

    int64_t moves_at_first = ceiling.terms[TERM_MOVES];
    terms.last_guarded = TERM_MOVES;
    for (size_t more = 1; self->people->are_revised && more < self->people->count; more *= 2) {
        if (score_faults(&self->plan.score) == 0)
            break;

        ceiling.terms[TERM_MOVES] = moves_at_first + (int64_t)more;
        TRY(repair_all(&self->repair, terms, why));
    }
    return GW_OK;
}

gw_status seater_repair(seater *self, const colour_answer *start, bool *is_legal, gw_reason *why) {
    TRY(plan_load(&self->plan, start, why));
    repair_terms terms = {.patience = REPAIR_PATIENCE * (uint64_t)colour_round_scale(self->round)};
    if (self->people->are_revised || self->plan.in_room)
        TRY(repair_sparingly(self, terms, why));

    TRY(repair_all(&self->repair, terms, why));
    *is_legal = score_faults(&self->plan.score) == 0;
    return GW_OK;
}

gw_status seater_deal_and_repair(seater *self, const colour_id *marks, bool *is_legal, gw_reason *why) {
    TRY(people_deal(marks, seater_random(self), self->limits, &self->dealt, why));
    return seater_repair(self, &self->dealt, is_legal, why);
}
