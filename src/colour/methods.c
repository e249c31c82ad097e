#include "colour/methods.h"

#include "colour/bounds/bounds.h"
#include "colour/filling/balance.h"
#include "colour/filling/fill.h"
#include "colour/filling/starts.h"
#include "colour/patterns/patterns.h"
#include "colour/revise/revise.h"
#include "colour/swaps/swaps.h"

/* The work of one turn, at a scale of 1. */
enum { FILL_PATIENCE = 4, BALANCE_PATIENCE = 8, LEAST_SWAP_STEPS = 500, SAT_CONFLICTS = 400 };

/* Lattices are tried for so much work at a scale of 1, and for so many visits to every cell besides. */
enum { LATTICE_WORK = 1 << 20, LATTICE_VISITS = 4 };

/* A patch grows by a row and a column in each round. */
enum { LEAST_PATCH_SIDE = 3, MOST_PATCH_SIDE = 10 };

enum { BEST_EFFORT_PATIENCE = 2 };

/* On a board larger than this, the other methods all get a turn before the swaps have their first. */
enum { LARGE_BOARD = 2000 };

gw_status search_open(colour_search *self, const colour_problem *problem, budget *limits, gw_reason *why) {
    *self = (colour_search){.lasting.budget = limits, .scratch.budget = limits};
    return colour_board_build(&self->board, problem, &self->lasting, why);
}

void search_close(colour_search *self) {
    sat_free(self->formula.solver);
    pool_free(&self->scratch);
    pool_free(&self->lasting);
}

/* In the first round the empty cells stay where they were spread; later they may move. */
static gw_status spread_and_fill(colour_search *self, uint32_t patience, bool *is_complete, gw_reason *why) {
    colour_board *board = &self->board;
    if (board_has_spare(board))
        TRY(colour_spread_spares(board, board->quotas[board->spare].target, board->blank,
                                 self->round == 0 ? ROLE_HELD : ROLE_OPEN, &self->scratch, why));
    return colour_fill(board, patience, is_complete, &self->scratch, why);
}

static gw_status fill_and_balance(colour_search *self, gw_reason *why) {
    bool is_complete;
    TRY(spread_and_fill(self, FILL_PATIENCE * self->scale, &is_complete, why));
    if (!is_complete)
        return GW_OK;
    return colour_balance(&self->board, BALANCE_PATIENCE * self->scale, &self->found, why);
}

/* Brings the board to the right counts at any cost in clashes, and then swaps cells to be rid of those. */
static gw_status force_counts_and_swap(colour_search *self, walk_aim aim, uint64_t steps, uint64_t *clashes,
                                       gw_reason *why) {
    colour_board *board = &self->board;
    *clashes = COUNTS_NOT_REACHED;

    bool is_balanced;
    TRY(colour_force_counts(board, &is_balanced, why));
    if (!is_balanced)
        return GW_OK;
    if (costs_fit(board))
        return colour_swaps(board, aim, steps, clashes, &self->scratch, why);

    /* A board that is too large for the swaps may still need none. */
    uint64_t first_clashes;
    *clashes = CLASHES_NOT_COUNTED;
    TRY(board_count_clashes(board, 1, &first_clashes, why));
    if (first_clashes == 0)
        *clashes = 0;
    return GW_OK;
}

static gw_status swap_for_a_turn(colour_search *self, gw_reason *why) {
    uint64_t steps = (uint64_t)self->scale * (LEAST_SWAP_STEPS + self->board.problem->cells);
    uint64_t clashes;
    TRY(force_counts_and_swap(self, WALK_TO_NO_CLASH, steps, &clashes, why));
    self->found = clashes == 0;
    return GW_OK;
}

/* Goes on from the board as the last method left it. */
gw_status colour_by_swapping(colour_search *self, gw_reason *why) {
    uint32_t cells = self->board.problem->cells;
    bool is_too_soon = self->round == 0 && cells > LARGE_BOARD;
    if (self->found || is_too_soon || !costs_fit(&self->board))
        return GW_OK;
    return swap_for_a_turn(self, why);
}

gw_status colour_by_revising(colour_search *self, gw_reason *why) {
    if (!self->board.earlier)
        return GW_OK;

    TRY(revise_lay_earlier(&self->board, &self->scratch, why));
    return swap_for_a_turn(self, why);
}

gw_status colour_by_filling(colour_search *self, gw_reason *why) {
    board_clear(&self->board);

    /* A full grid that must alternate is too rigid to be met by chance. */
    bool is_rigid = !board_has_spare(&self->board) && pattern_alternation_fits(&self->board);
    if (is_rigid && self->round == 0)
        return GW_OK;
    return fill_and_balance(self, why);
}

gw_status colour_by_alternation(colour_search *self, gw_reason *why) {
    if (self->round > BRIEF_ROUNDS || !pattern_alternation_fits(&self->board))
        return GW_OK;

    board_clear(&self->board);
    return pattern_alternate(&self->board, &self->found, &self->scratch, why);
}

/* The bounds come out the same each time, so once is enough. */
gw_status colour_by_capacity(colour_search *self, gw_reason *why) {
    if (self->round > 0)
        return GW_OK;

    board_clear(&self->board);
    return colour_refuse_by_capacity(&self->board, &self->scratch, why);
}

gw_status colour_by_packing(colour_search *self, gw_reason *why) {
    colour_board *board = &self->board;
    bool holds_packed = self->round % 2 == 0;
    bool is_packed;
    board_clear(board);
    TRY(colour_pack(board, holds_packed, &is_packed, &self->scratch, why));
    if (!is_packed)
        return GW_OK;
    TRY(fill_and_balance(self, why));

    /* The swaps may move what was packed, unless some of the held cells are held for another reason. */
    if (!board_has_spare(board))
        for (uint32_t cell = board->begin; cell < board->end; cell++)
            if (board->roles[cell] == ROLE_HELD)
                board->roles[cell] = ROLE_OPEN;
    return colour_by_swapping(self, why);
}

static gw_status mend_and_stir(colour_search *self, gw_reason *why) {
    TRY(swap_for_a_turn(self, why));
    return self->found ? pattern_stir(&self->board, why) : GW_OK;
}

gw_status colour_by_full_blocks(colour_search *self, gw_reason *why) {
    /* Alternation does all of this for four colours, and says more when it fails. */
    if (pattern_alternation_fits(&self->board))
        return GW_OK;

    bool is_laid;
    board_clear(&self->board);
    TRY(pattern_lay_full_blocks(&self->board, &is_laid, &self->scratch, why));
    return is_laid ? mend_and_stir(self, why) : GW_OK;
}

gw_status colour_by_triangles(colour_search *self, gw_reason *why) {
    return self->round == 0 ? pattern_refuse_by_triangles(&self->board, why) : GW_OK;
}

gw_status colour_by_lattice(colour_search *self, gw_reason *why) {
    colour_board *board = &self->board;
    uint64_t for_visits = (uint64_t)LATTICE_VISITS * board->size * board_visit_cost(board);
    uint64_t work = self->scale * (LATTICE_WORK + for_visits);

    for (lattice_dealing dealing = 0; dealing < DEALING_KINDS && !self->found; dealing++) {
        bool is_laid;
        board_clear(board);
        TRY(pattern_lay_lattice(board, dealing, work, &is_laid, &self->scratch, why));
        if (is_laid)
            TRY(mend_and_stir(self, why));
        pool_free(&self->scratch);
    }
    return GW_OK;
}

gw_status colour_by_patch(colour_search *self, gw_reason *why) {
    uint32_t side = LEAST_PATCH_SIDE + self->round;
    if (side > MOST_PATCH_SIDE)
        return GW_OK;

    uint64_t conflicts = SAT_CONFLICTS * (uint64_t)self->scale;
    gw_status status = colour_refuse_by_patch(&self->board, side, conflicts, &self->scratch, why);
    return reason_is_memory_limit(status, why) ? GW_OK : status;
}

static gw_status run_sat_solver(colour_search *self, sat_verdict *verdict, gw_reason *why) {
    if (!self->formula.solver) {
        TRY(formula_build(&self->formula, &self->board, &self->lasting, why));
        formula_break_symmetry(&self->formula, &self->board);
    }
    return sat_solve(self->formula.solver, SAT_CONFLICTS * (uint64_t)self->scale, verdict, why);
}

gw_status colour_by_clauses(colour_search *self, gw_reason *why) {
    colour_board *board = &self->board;
    if (self->has_no_formula || !formula_fits(board))
        return GW_OK;

    board_clear(board);
    sat_verdict verdict = SAT_OPEN;
    gw_status status = run_sat_solver(self, &verdict, why);

    /* The other methods may yet do with less memory. */
    if (reason_is_memory_limit(status, why)) {
        sat_free(self->formula.solver);
        self->formula.solver = NULL;
        self->has_no_formula = true;
        return GW_OK;
    }
    TRY(status);

    if (verdict == SAT_UNSATISFIABLE)
        return FAIL(why, GW_IMPOSSIBLE, GW_CODE_EXHAUSTED,
                    "a complete search found no way to fill the %" PRIu32 " cells with these counts of %" PRIu32
                    " colours under the rules",
                    board->problem->filled, board->problem->colour_count);

    self->found = verdict == SAT_SATISFIABLE;
    if (self->found)
        formula_paint(&self->formula, board);
    return GW_OK;
}

gw_status colour_try_for_few_clashes(colour_search *self, bool packs_first, uint64_t steps, uint64_t *clashes,
                                     gw_reason *why) {
    bool ignored;
    *clashes = COUNTS_NOT_REACHED;
    board_clear(&self->board);
    if (self->board.earlier) {
        TRY(revise_lay_earlier(&self->board, &self->scratch, why));
        return force_counts_and_swap(self, WALK_TO_FEW_CLASHES, steps, clashes, why);
    }

    if (packs_first)
        TRY(colour_pack(&self->board, false, &ignored, &self->scratch, why));
    TRY(spread_and_fill(self, BEST_EFFORT_PATIENCE, &ignored, why));
    return force_counts_and_swap(self, WALK_TO_FEW_CLASHES, steps, clashes, why);
}
