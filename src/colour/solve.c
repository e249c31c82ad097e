/* The methods take turns, cheapest first, and in each round with twice the work of the last. The quick ones can only
 * find; the bounds can only refuse; and the SAT solver, given time, does either. */
#include "colour/solve.h"

#include <string.h>

#include "base/steering.h"
#include "colour/balance.h"
#include "colour/bounds.h"
#include "colour/check.h"
#include "colour/dealing.h"
#include "colour/demands.h"
#include "colour/fill.h"
#include "colour/formula.h"
#include "colour/starts.h"
#include "colour/swaps.h"

enum { LARGE_BOARD = 2000, BRIEF_ROUNDS = 4, MOST_DOUBLINGS = 14, BEST_EFFORT_STEPS = 20000, BEST_EFFORT_TRIES = 8 };

typedef struct search {
    colour_board board;
    colour_id *answer;
    uint16_t *serves;
    colour_formula formula;
    bool has_no_formula;
    pool *lasting, scratch;
    uint32_t round, scale;
    bool found;
} search;

/* Back to the pins, with places set aside for the demands. */
static gw_status start_over(search *self, gw_reason *why) {
    colour_board *board = &self->board;
    const colour_problem *problem = board->problem;
    board_clear(board);
    if (!problem->demand_count)
        return GW_OK;
    TRY(demands_match(problem, problem->given, &board->random, self->serves, board->budget, why));
    for (uint32_t place = 0; place < problem->area; place++) {
        uint32_t cell = board_cell_of(board, place);
        if (!self->serves[place] || !board_is_loose(board, cell))
            continue;
        colour_id colour = problem->demands[self->serves[place] - 1].colour;
        bool holds = colour_is_real(colour) && board->counts[colour] < board->quotas[colour].most &&
                     !board_clashes(board, cell, colour);
        board->roles[cell] = holds ? ROLE_HELD : ROLE_OCCUPIED;
        if (holds)
            board_paint(board, cell, colour);
    }
    return GW_OK;
}

/* In the first rounds the empty cells stay where they were spread; later they may move. */
static gw_status spread_and_fill(search *self, uint32_t patience, bool *complete, gw_reason *why) {
    colour_board *board = &self->board;
    if (board->spare != COLOUR_EMPTY)
        TRY(colour_spread_spares(board, board->quotas[board->spare].target, board->blank,
                                 self->round == 0 ? ROLE_HELD : ROLE_OPEN, &self->scratch, why));
    return colour_fill(board, patience, complete, &self->scratch, why);
}

static gw_status fill_and_balance(search *self, gw_reason *why) {
    bool complete;
    TRY(spread_and_fill(self, 4 * self->scale, &complete, why));
    return complete ? colour_balance(&self->board, 8 * self->scale, &self->found, why) : GW_OK;
}

static gw_status wear_down(search *self, uint64_t steps, uint64_t *clashes, gw_reason *why) {
    colour_board *board = &self->board;
    bool balanced;
    *clashes = UINT64_MAX;
    TRY(colour_force_counts(board, &balanced, why));
    if (balanced && colour_swaps_fit(board))
        return colour_swaps(board, steps, clashes, &self->scratch, why);
    *clashes -= balanced;
    return GW_OK;
}

/* Goes on from the board as the last method left it. */
static gw_status by_swapping(search *self, gw_reason *why) {
    uint64_t clashes;
    if (self->found || !colour_swaps_fit(&self->board) ||
        (self->round == 0 && self->board.problem->cells > LARGE_BOARD))
        return GW_OK;
    TRY(wear_down(self, (uint64_t)self->scale * (500 + self->board.problem->cells), &clashes, why));
    self->found = clashes == 0;
    return GW_OK;
}

static gw_status by_filling(search *self, gw_reason *why) {
    TRY(start_over(self, why));
    if (self->board.spare == COLOUR_EMPTY && colour_alternation_fits(&self->board) && self->round == 0)
        return GW_OK; /* so rigid a grid is not met by chance */
    return fill_and_balance(self, why);
}

static gw_status by_alternation(search *self, gw_reason *why) {
    if (self->round > BRIEF_ROUNDS || !colour_alternation_fits(&self->board))
        return GW_OK;
    TRY(start_over(self, why));
    return colour_alternate(&self->board, &self->found, &self->scratch, why);
}

static gw_status by_bounds(search *self, gw_reason *why) {
    if (self->round)
        return GW_OK;
    board_clear(&self->board);
    return colour_refuse_by_capacity(&self->board, &self->scratch, why);
}

static gw_status by_packing(search *self, gw_reason *why) {
    colour_board *board = &self->board;
    bool packed;
    TRY(start_over(self, why));
    TRY(colour_pack(board, self->round % 2 ? ROLE_OPEN : ROLE_HELD, &packed, &self->scratch, why));
    if (!packed)
        return GW_OK;
    TRY(fill_and_balance(self, why));
    for (uint32_t cell = board->begin; cell < board->end && !board->problem->demand_count; cell++)
        board->roles[cell] =
            board->roles[cell] == ROLE_HELD && board->spare == COLOUR_EMPTY ? ROLE_OPEN : board->roles[cell];
    return by_swapping(self, why);
}

static gw_status by_clauses(search *self, gw_reason *why) {
    colour_board *board = &self->board;
    sat_verdict verdict = SAT_OPEN;
    if (self->has_no_formula || !formula_fits(board))
        return GW_OK;
    board_clear(board);
    gw_status status = self->formula.solver ? GW_OK : formula_build(&self->formula, board, self->lasting, why);
    if (status == GW_OK)
        status = sat_solve(self->formula.solver, 400 * (uint64_t)self->scale, &verdict, why);
    if (status == GW_UNDECIDED &&
        gw_reason_code(why) == GW_CODE_MEMORY_LIMIT) { /* the other methods may yet do without */
        sat_free(self->formula.solver);
        self->formula.solver = NULL;
        self->has_no_formula = true;
        return GW_OK;
    }
    TRY(status);
    if ((self->found = verdict == SAT_SATISFIABLE))
        formula_paint(&self->formula, board);
    if (verdict != SAT_UNSATISFIABLE)
        return GW_OK;
    return FAIL(why, GW_IMPOSSIBLE, GW_CODE_EXHAUSTED,
                "a complete search found no way to fill the %" PRIu32 " cells with these "
                "counts of %" PRIu32 " colours under the rules",
                board->problem->filled, board->problem->colour_count);
}

typedef struct colour_method {
    const char *name;
    uint32_t first_round;
    gw_status (*run)(search *self, gw_reason *why);
    const char *in_words; /* after "by"; NULL for one that can only refuse */
} colour_method;

static const colour_method methods[] = {
    {"filling", 0, by_filling, "random filling with repair"},
    {"swapping", 0, by_swapping, "a search over swaps"},
    {"alternation", 0, by_alternation, "alternating pairs of colours"},
    {"capacity", 0, by_bounds, NULL},
    {"packing", 0, by_packing, "packing the commonest colours first"},
    {"colour-clauses", 2, by_clauses, "clause learning (CaDiCaL)"},
};

/* A method may miss a demand or an equal share that it does not know of; a clash would be a bug. */
static gw_status accept(search *self, gw_reason *why) {
    colour_board *board = &self->board;
    const colour_problem *problem = board->problem;
    colour_board_export(board, self->answer);
    gw_status status = colour_check(problem, self->answer, board->budget, why);
    if (status == GW_INVALID && gw_reason_code(why) != GW_CODE_COUNT) {
        gw_reason fault = *why;
        return FAIL(why, GW_INTERNAL_ERROR, GW_CODE_INTERNAL,
                    "a colouring that was found failed its check (%.600s); please report this, with the input",
                    fault.message);
    }
    if (status == GW_OK && problem->demand_count)
        status = demands_match(problem, self->answer, &board->random, self->serves, board->budget, why);
    self->found = status == GW_OK;
    return status == GW_INVALID || status == GW_IMPOSSIBLE ? GW_OK : status;
}

static gw_status open_search(search *self, const colour_problem *problem, gw_reason *why) {
    TRY_NEW(self->serves, problem->demand_count ? problem->area : 0, self->lasting, why);
    return colour_board_build(&self->board, problem, self->lasting, why);
}

static gw_status try_method(search *self, const colour_method *method, gw_reason *why) {
    const budget *limits = self->board.budget;
    if (!steer_to(limits, method->name, self->round >= method->first_round))
        return GW_OK;

    gw_status status = method->run(self, why);
    pool_free(&self->scratch);
    if (status == GW_OK && self->found)
        status = accept(self, why);

    if (self->found || status == GW_IMPOSSIBLE)
        steer_note(limits, method->name);
    return status;
}

static gw_status take_turns(search *self, colour_effort effort, const char **method, gw_reason *why) {
    uint32_t rounds = effort == EFFORT_GLANCE ? 2 : effort == EFFORT_BRIEF ? BRIEF_ROUNDS : UINT32_MAX;
    TRY(colour_refuse_plainly(&self->board, why));
    for (self->round = 0; self->round < rounds; self->round++) {
        self->scale = 1U << MIN(self->round, MOST_DOUBLINGS);
        for (size_t i = 0; i < COUNT_OF(methods); i++) {
            TRY(try_method(self, &methods[i], why));
            if (self->found) {
                *method = methods[i].in_words;
                return GW_OK;
            }
        }
        TRY(budget_poll(self->board.budget, why));
    }
    return GW_OK;
}

gw_status colour_solve(const colour_problem *problem, colour_effort effort, budget *limits, colour_id *answer,
                       const char **method, gw_reason *why) {
    pool lasting = {.budget = limits};
    search self = {.answer = answer, .lasting = &lasting, .scratch.budget = limits};
    *method = NULL;
    gw_status status = open_search(&self, problem, why);
    if (status == GW_OK)
        status = take_turns(&self, effort, method, why);
    sat_free(self.formula.solver);
    pool_free(&self.scratch);
    pool_free(&lasting);
    return status;
}

/* `*clashes` stays as it is unless the board was brought to the right counts. */
static gw_status try_for_few_clashes(search *self, bool packs, uint64_t *clashes, gw_reason *why) {
    bool ignored;
    TRY(start_over(self, why));
    if (packs)
        TRY(colour_pack(&self->board, ROLE_OPEN, &ignored, &self->scratch, why));
    TRY(spread_and_fill(self, 2, &ignored, why));
    return wear_down(self, BEST_EFFORT_STEPS + self->board.problem->cells, clashes, why);
}

static gw_status keep_fewest_clashes(search *self, bool *found, gw_reason *why) {
    colour_board *board = &self->board;
    int most_tries = board->problem->cells > BEST_EFFORT_STEPS ? 2 : BEST_EFFORT_TRIES;
    uint64_t fewest = UINT64_MAX;
    gw_status status = GW_OK;
    self->round = 1;

    for (int tries = 0; tries < most_tries && status == GW_OK; tries++) {
        uint64_t clashes = UINT64_MAX;
        status = try_for_few_clashes(self, tries % 2 == 0, &clashes, why);
        pool_free(&self->scratch);
        if (clashes < fewest) {
            fewest = clashes;
            colour_board_export(board, self->answer);
        }
    }
    if (status != GW_OK && status != GW_UNDECIDED)
        return status;

    if (fewest == UINT64_MAX) {
        steer_note(board->budget, "dealing");
        colour_deal(board);
        colour_board_export(board, self->answer);
    }
    *found = colour_check_counts(board->problem, self->answer, why) == GW_OK;
    return GW_OK;
}

gw_status colour_best_effort(const colour_problem *problem, budget *limits, colour_id *answer, bool *found,
                             gw_reason *why) {
    /* The board is built even if time is up, since without it there could be no best effort at all. */
    budget untimed;
    budget_limits allowed = limits->limits;
    allowed.seconds = 0;
    budget_start(&untimed, allowed);

    pool lasting = {.budget = &untimed};
    search self = {.answer = answer, .lasting = &lasting, .scratch.budget = &untimed};
    *found = false;
    gw_status status = open_search(&self, problem, why);
    if (status == GW_OK) {
        self.board.budget = limits;
        self.board.next_poll = 0;
        status = keep_fewest_clashes(&self, found, why);
    }

    pool_free(&lasting);
    return status == GW_IMPOSSIBLE || status == GW_UNDECIDED ? GW_OK : status;
}
