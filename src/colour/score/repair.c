/* Draw a cell that has a fault, and make the best move that is offered for it. A move that only passes the fault on is
 * made too, and the cells that it changed then rest for a few steps. So a fault wanders until it meets an empty desk,
 * or another fault that it cancels. */
#include "colour/score/repair.h"

#include "colour/score/offers.h"
#include "colour/score/terms.h"

enum { MOST_PARTNERS = 48, MOST_RESTING_STEPS = 6 };

/* One in so many of the moves that add faults is made, where none is better. */
enum { STEPS_A_SETBACK = 8 };

/* A wrong count is no one cell's fault, so one that could put it right is drawn by lot, in so many tries. */
enum { DRAWS_FOR_A_COUNT = 64 };

typedef struct move_choice {
    move_taker taker;
    const repairer *repair;
    const repair_terms *terms;

    bool has_move;
    plan_move best;
    colour_score after;
} move_choice;

gw_status repairer_open(repairer *self, colour_plan *plan, gw_reason *why) {
    *self = (repairer){.plan = plan};
    TRY(suspects_open(&self->suspects, plan, why));
    TRY_NEW(self->rests_until, plan->board.size, plan->memory, why);
    return GW_OK;
}

static uint32_t draw_cell_in_excess(const repairer *self) {
    colour_plan *plan = self->plan;
    for (int draw = 0; draw < DRAWS_FOR_A_COUNT; draw++) {
        uint32_t cell = plan->cells[rng_below(&plan->board.random, plan->cell_count)];
        if (!plan_is_empty(plan, cell) && terms_colour_is_in_excess(plan, plan->board.paint[cell]))
            return cell;
    }
    return OFF_THE_BOARD;
}

/* OFF_THE_BOARD if no cell was found. */
static uint32_t draw_faulty_cell(repairer *self) {
    colour_plan *plan = self->plan;
    bool counts_are_wrong = plan->score.terms[TERM_COUNTS] > 0 && plan->cell_count > 0;
    bool turns_to_counts = counts_are_wrong && rng_below(&plan->board.random, 2) == 0;

    uint32_t cell = turns_to_counts ? OFF_THE_BOARD : suspects_draw(&self->suspects, terms_cell_has_fault);
    if (cell != OFF_THE_BOARD)
        return cell;
    return counts_are_wrong ? draw_cell_in_excess(self) : OFF_THE_BOARD;
}

/* Negative if the one is better. */
static int rank(const repair_terms *terms, const colour_score *one, const colour_score *other, score_term last) {
    if (terms->only_descends)
        return score_compare(one, other, 0, last);

    int64_t difference = score_faults(one) - score_faults(other);
    if (difference != 0)
        return difference < 0 ? -1 : 1;
    return score_compare(one, other, FIRST_AIM, last);
}

static int rank_by_rules(const repair_terms *terms, const colour_score *one, const colour_score *other) {
    return rank(terms, one, other, FIRST_AIM - 1);
}

static bool is_unlocked(const move_taker *taker, uint32_t partner) {
    return partner != ((const move_choice *)taker)->terms->locked;
}

static bool keep_best(move_taker *taker, const plan_move *move, const colour_score *after) {
    move_choice *self = (move_choice *)taker;
    const repair_terms *terms = self->terms;
    const colour_score *now = &taker->plan->score;
    if (terms->ceiling && score_compare(after, terms->ceiling, FIRST_AIM, terms->last_guarded) > 0)
        return false;

    const uint32_t *rests_until = self->repair->rests_until;
    bool is_resting = MAX(rests_until[move->cells[0]], rests_until[move->cells[1]]) > self->repair->step;
    bool is_gain = rank_by_rules(terms, after, now) < 0;
    if (is_resting && !is_gain)
        return false;

    if (!self->has_move || rank(terms, after, &self->after, TERM_CHANGES) < 0) {
        self->has_move = true;
        self->best = *move;
        self->after = *after;
    }

    /* A gain that costs no aim anything is good enough. */
    return is_gain && score_compare(after, now, FIRST_AIM, TERM_CHANGES) <= 0;
}

static bool is_worth_making(const move_choice *choice) {
    colour_plan *plan = choice->taker.plan;
    if (!choice->has_move)
        return false;
    if (choice->terms->only_descends)
        return score_compare(&choice->after, &plan->score, 0, TERM_WISHES) <= 0;

    /* To no purpose, even a move that adds no fault should not often cost an aim. */
    return rank(choice->terms, &choice->after, &plan->score, TERM_MOVES) <= 0 ||
           rng_below(&plan->board.random, STEPS_A_SETBACK) == 0;
}

static gw_status make_move(repairer *self, const plan_move *move, gw_reason *why) {
    TRY(plan_make(self->plan, move, why));
    for (int i = 0; i < 2; i++) {
        uint32_t cell = move->cells[i];
        self->rests_until[cell] = self->step + 1 + rng_below(&self->plan->board.random, MOST_RESTING_STEPS);
        suspects_add_around(&self->suspects, cell);
    }
    return GW_OK;
}

static gw_status take_step(repairer *self, const repair_terms *terms, gw_reason *why) {
    uint32_t cell = draw_faulty_cell(self);
    self->step++;
    if (cell == OFF_THE_BOARD || cell == terms->locked)
        return GW_OK;

    move_choice choice = {
        .taker = {self->plan, cell, MOST_PARTNERS, is_unlocked, keep_best},
        .repair = self,
        .terms = terms,
    };
    offer_moves(&choice.taker);
    return is_worth_making(&choice) ? make_move(self, &choice.best, why) : GW_OK;
}

static gw_status walk(repairer *self, const repair_terms *terms, bool is_for_good, gw_reason *why) {
    colour_plan *plan = self->plan;
    colour_score best = plan->score;

    uint64_t last_work = terms->most_work > 0 ? plan->board.work + terms->most_work : UINT64_MAX;
    uint64_t idle_steps = 0;
    while (idle_steps < terms->patience && plan->board.work < last_work && score_faults(&plan->score) > terms->enough) {
        TRY(take_step(self, terms, why));
        if (is_for_good)
            plan_settle(plan);
        TRY(board_spend(&plan->board, 1, why));

        idle_steps++;
        if (rank_by_rules(terms, &plan->score, &best) < 0) {
            best = plan->score;
            idle_steps = 0;
        }
    }
    return GW_OK;
}

static void start_afresh(repairer *self) {
    suspects_clear(&self->suspects);
    self->step += MOST_RESTING_STEPS;
}

gw_status repair_all(repairer *self, repair_terms terms, gw_reason *why) {
    start_afresh(self);
    suspects_add_all(&self->suspects);
    return walk(self, &terms, true, why);
}

gw_status repair_after(repairer *self, const plan_move *move, repair_terms terms, gw_reason *why) {
    start_afresh(self);
    TRY(make_move(self, move, why));
    return walk(self, &terms, false, why);
}
