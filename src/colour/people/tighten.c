/* Each aim is the number of true literals in some list. The earlier aims are held to what the plan has, and the solver
 * is asked for one less of this one than the best so far, until it finds that there is no such plan, or a question uses
 * up its share of work. */
#include "colour/people/tighten.h"

#include "colour/people/clauses.h"

/* A conflict costs more in a large formula, so a question gets fewer there. */
enum { MOST_CONFLICTS = 3000, LEAST_CONFLICTS = 500, CONFLICTS_TIMES_PLACES = 450000 };

/* It never asks for more than this above the floor. */
enum { MOST_ABOVE_FLOOR = 15 };

/* A cost: so much, and 1 more for each of these literals that is true. */
typedef struct cost_list {
    int64_t fixed;
    int *literals;
    size_t count, capacity;
} cost_list;

typedef struct tightener {
    seater *seater;
    people_formula formula;
    colour_answer *best;
    colour_score score; /* of that */

    score_term aim;
    int64_t fixed;
    int64_t highest;  /* that may be asked for */
    int has_at_least; /* the first of "the aim's list has 1 true literal or more", "2 or more", and so on */
} tightener;

static gw_status add_cost(tightener *self, cost_list *costs, int literal, gw_reason *why) {
    TRY_GROW(costs->literals, costs->capacity, costs->count + 1, &self->formula.memory, why);
    costs->literals[costs->count++] = literal;
    return GW_OK;
}

static gw_status list_moves(tightener *self, cost_list *costs, gw_reason *why) {
    const colour_people *people = self->seater->people;
    for (size_t person = 0; person < people->count; person++) {
        int stays = self->formula.stays[person];
        if (stays != NO_LITERAL)
            TRY(add_cost(self, costs, -stays, why));
        else
            costs->fixed += people->persons[person].was_seated;
    }
    return GW_OK;
}

static gw_status list_splits(tightener *self, cost_list *costs, gw_reason *why) {
    const colour_problem *problem = self->seater->problem;
    const colour_board *board = &self->seater->plan.board;
    sat *solver = self->formula.grid.solver;

    for (const colour_room *room = problem->rooms; room < problem->rooms + problem->room_count; room++)
        for (uint32_t colour = 0; colour < problem->colour_count; colour++) {
            int is_in_room = sat_variables(solver, 1);
            TRY(add_cost(self, costs, is_in_room, why));

            for (uint32_t place = room->first; place < colour_room_end(room); place++) {
                int is_here = *formula_literal(&self->formula.grid, board, board_cell_of(board, place), colour);
                if (is_here != NO_LITERAL)
                    SAT_CLAUSE(solver, -is_here, is_in_room);
            }
        }
    return GW_OK;
}

static gw_status list_misfits_of(tightener *self, const people_class *peers, score_term aim, cost_list *costs,
                                 gw_reason *why) {
    const colour_plan *plan = &self->seater->plan;
    for (uint32_t i = peers->first_cell; i < peers->end_cell; i++) {
        int is_there = class_literal(&self->formula, peers, plan->cells[i]);
        if (is_there == NO_LITERAL)
            continue;

        place_fit fit = plan_fit(plan, *peers->members, plan->cells[i]);
        for (int cost = aim == TERM_WISHES ? fit.misses_wish : fit.spare_tags; cost > 0; cost--)
            TRY(add_cost(self, costs, is_there, why));
    }
    return GW_OK;
}

static gw_status list_costs(tightener *self, score_term aim, cost_list *costs, gw_reason *why) {
    *costs = (cost_list){0};
    if (aim == TERM_MOVES)
        return list_moves(self, costs, why);
    if (aim == TERM_SPLITS)
        return self->seater->plan.in_room ? list_splits(self, costs, why) : GW_OK;

    /* The fillers' classes share their literals. */
    bool has_fillers = false;
    for (uint32_t i = 0; i < self->formula.class_count; i++) {
        const people_class *peers = &self->formula.classes[i];
        if (!(peers->is_filler && has_fillers))
            TRY(list_misfits_of(self, peers, aim, costs, why));
        has_fillers |= peers->is_filler;
    }
    return GW_OK;
}

static gw_status add_aims(tightener *self, int64_t floor, gw_reason *why) {
    sat *solver = self->formula.grid.solver;
    cost_list costs;
    for (score_term aim = FIRST_AIM; aim < self->aim; aim++) {
        TRY(list_costs(self, aim, &costs, why));
        sat_count_between(solver, costs.literals, costs.count, 0, (size_t)(self->score.terms[aim] - costs.fixed));
    }

    TRY(list_costs(self, self->aim, &costs, why));
    self->fixed = costs.fixed;
    self->highest = MIN(self->score.terms[self->aim] - 1, MAX(floor, costs.fixed) + MOST_ABOVE_FLOOR);
    if (self->highest >= costs.fixed)
        self->has_at_least =
            sat_sum_up_to(solver, costs.literals, costs.count, (size_t)(self->highest - costs.fixed + 1));
    return GW_OK;
}

static gw_status ask_for_at_most(tightener *self, int64_t most, sat_verdict *verdict, gw_reason *why) {
    seater *seats = self->seater;
    assert(most >= self->fixed && most <= self->highest && most < self->score.terms[self->aim]);
    people_formula_prefer(&self->formula, self->best);
    sat_assume(self->formula.grid.solver, -(self->has_at_least + (int)(most - self->fixed)));

    uint64_t conflicts = MAX(CONFLICTS_TIMES_PLACES / seats->problem->cells, LEAST_CONFLICTS);
    TRY(sat_solve(self->formula.grid.solver, MIN(conflicts, MOST_CONFLICTS), verdict, why));
    if (*verdict != SAT_SATISFIABLE)
        return GW_OK;

    TRY(people_formula_take(&self->formula, why));
    assert(score_faults(&seats->plan.score) == 0 && score_compare(&seats->plan.score, &self->score, 0, self->aim) < 0);
    plan_save(&seats->plan, self->best);
    self->score = seats->plan.score;
    return GW_OK;
}

static gw_status descend(tightener *self, int64_t floor, bool *is_proven, gw_reason *why) {
    const int64_t *now = &self->score.terms[self->aim];
    floor = MAX(floor, self->fixed);

    sat_verdict verdict = SAT_SATISFIABLE;
    while (verdict == SAT_SATISFIABLE && *now > floor) {
        int64_t most = MIN(*now - 1, self->highest);
        TRY(ask_for_at_most(self, most, &verdict, why));
        if (verdict == SAT_UNSATISFIABLE)
            floor = most + 1;
    }

    *is_proven = *now <= floor;
    return GW_OK;
}

static gw_status tighten(tightener *self, int64_t floor, bool *is_proven, gw_reason *why) {
    bool fits;
    TRY(people_formula_build(&self->formula, self->seater, &fits, why));
    if (!fits)
        return GW_OK;

    TRY(add_aims(self, floor, why));
    return descend(self, floor, is_proven, why);
}

gw_status people_tighten(seater *self, score_term aim, int64_t floor, colour_answer *best, bool *is_proven,
                         gw_reason *why) {
    assert(aim >= FIRST_AIM && aim <= TERM_TAGS && score_faults(&self->plan.score) == 0);
    tightener search = {.seater = self, .best = best, .score = self->plan.score, .aim = aim};
    gw_status status = tighten(&search, floor, is_proven, why);
    people_formula_free(&search.formula);
    return status;
}
