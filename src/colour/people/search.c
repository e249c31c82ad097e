/* As for a bare grid, the methods take turns, in each round with twice the work of the last. The quick ones can only
 * find, the proofs can only refuse, and the SAT solver does either. */
#include "colour/people/search.h"

#include "base/steering.h"
#include "colour/bounds/bounds.h"
#include "colour/people/clauses.h"
#include "colour/people/refusals.h"
#include "colour/people/starts.h"

/* The work of one turn, at a scale of 1. */
enum { SAT_CONFLICTS = 400 };

typedef struct people_searcher {
    seater seater;
    people_formula formula;
    bool has_no_formula;
} people_searcher;

/* A row has one of the two functions, or none if it is the complete search. */
typedef struct people_method {
    const char *name; /* by which tests steer to it */
    gw_status (*start)(seater *self, bool *found, gw_reason *why);
    gw_status (*refuse)(seater *self, gw_reason *why); /* it comes out the same each time, so once is enough */
    uint32_t first_round;
} people_method;

static const people_method methods[] = {
    {"company", .refuse = people_refuse_by_company},
    {"revising", .start = people_by_revising},
    {"parties", .start = people_by_parties},
    {"setting-aside", .start = people_by_setting_aside},
    {"crowding", .refuse = people_refuse_by_crowding},
    {"by-rooms", .start = people_by_rooms},
    {"colouring-first", .start = people_by_colouring_first},
    {"people-clauses", .first_round = FIRST_ROUND_OF_CLAUSES},
};

static gw_status run_sat_solver(people_searcher *self, sat_verdict *verdict, gw_reason *why) {
    if (!self->formula.grid.solver) {
        bool fits;
        TRY(people_formula_build(&self->formula, &self->seater, &fits, why));
        self->has_no_formula = !fits;
        if (!fits)
            return GW_OK;
    }

    uint64_t conflicts = SAT_CONFLICTS * (uint64_t)colour_round_scale(self->seater.round);
    return sat_solve(self->formula.grid.solver, conflicts, verdict, why);
}

static gw_status search_by_clauses(people_searcher *self, bool *found, gw_reason *why) {
    if (self->has_no_formula)
        return GW_OK;

    sat_verdict verdict = SAT_OPEN;
    gw_status status = run_sat_solver(self, &verdict, why);

    /* The other methods may yet do with less memory. */
    if (reason_is_memory_limit(status, why)) {
        people_formula_free(&self->formula);
        self->has_no_formula = true;
        return GW_OK;
    }
    TRY(status);

    if (verdict == SAT_UNSATISFIABLE)
        return FAIL(why, GW_IMPOSSIBLE, GW_CODE_EXHAUSTED,
                    "a complete search found no way to seat the %zu people under the rules",
                    self->seater.people->count);

    *found = verdict == SAT_SATISFIABLE;
    return *found ? people_formula_take(&self->formula, why) : GW_OK;
}

static gw_status take_turn(people_searcher *self, const people_method *method, bool *found, gw_reason *why) {
    seater *seats = &self->seater;
    if (method->refuse && seats->round > 0)
        return GW_OK;
    if (!steer_to(seats->limits, method->name, seats->round >= method->first_round))
        return GW_OK;

    gw_status status;
    if (method->refuse)
        status = method->refuse(seats, why);
    else if (method->start)
        status = method->start(seats, found, why);
    else
        status = search_by_clauses(self, found, why);
    pool_free(&seats->scratch);

    if (*found || status == GW_IMPOSSIBLE)
        steer_note(seats->limits, method->name);
    return status;
}

static gw_status take_turns(people_searcher *self, colour_effort effort, colour_answer *answer, gw_reason *why) {
    seater *seats = &self->seater;

    /* No test may steer round these two, since the methods count on them. */
    TRY(colour_refuse_by_pins_and_crowds(&seats->plan.board, why));
    TRY(people_refuse_by_needs(seats, why));

    for (seats->round = 0; seats->round < colour_effort_rounds(effort); seats->round++) {
        for (const people_method *method = methods; method < methods + COUNT_OF(methods); method++) {
            bool found = false;
            TRY(take_turn(self, method, &found, why));
            if (found) {
                assert(score_faults(&seats->plan.score) == 0);
                plan_save(&seats->plan, answer);
                answer->exists = true;
                return GW_OK;
            }
        }
        TRY(budget_poll(seats->limits, why));
    }
    return GW_OK;
}

gw_status people_search(colour_effort effort, budget *limits, colour_answer *answer, gw_reason *why) {
    answer->exists = false;
    people_searcher self = {0};
    gw_status status = seater_open(&self.seater, answer->problem, false, limits, why);
    if (status == GW_OK)
        status = take_turns(&self, effort, answer, why);

    people_formula_free(&self.formula);
    seater_close(&self.seater);
    return status;
}
