/* The complete search. Backtracking with restarts is best at packing many different pieces, and clause learning at
 * wide regions and at proofs. Nobody can tell beforehand which a job is, so they take turns, with ever more work. */
#include <string.h>

#include "base/steering.h"
#include "tile/find/clauses.h"
#include "tile/find/methods.h"

/* A larger region is left to clause learning. */
enum { MOST_BACKTRACKED_CELLS = 5000 };

/* The options may have this many cells between them, which keeps each literal within an int. */
enum { MOST_ITEMS = INT32_MAX / 2 };

/* The effort of the first round of turns, in the cover's units of work; and what a conflict is reckoned as in those. */
enum { FIRST_EFFORT = 40000000, WORK_A_CONFLICT = 40000 };

/* As a rule, clause learning gets this many times a round's effort, and backtracking that many times less. */
enum { LEARNING_FAVOUR = 8 };

/* With more kinds than this in limited supply, clause learning joins in later, and gets only a share of the effort. */
enum { MOST_KINDS_TO_LEARN = 8, LATE_LEARNING_EFFORT = 4 * FIRST_EFFORT, LATE_LEARNING_DIVISOR = 2 };

/* A run of backtracking is a multiple of this many nodes. One run in LONG_RUN_PERIOD is a long one. */
enum { NODES_A_RESTART = 1500, LONG_RUN_PERIOD = 8 };

/* As a number of conflicts, this asks sat_solve to go on until it has decided. */
enum { UNTIL_DECIDED = 0 };

typedef struct search {
    tile_attempt *attempt;
    cover all;
    uint64_t restarts;
    sat *solver;           /* NULL until clause learning has its first turn */
    cover_verdict verdict; /* COVER_GAVE_UP while it is undecided */
} search;

static gw_status learn(search *self, uint64_t conflicts, gw_reason *why) {
    tile_attempt *attempt = self->attempt;
    budget *limits = attempt->scratch->budget;
    if (!self->solver) {
        TRY(sat_new(limits, attempt->seed, &self->solver, why));
        TRY(tile_clauses_add(&self->all, attempt->seed, self->solver, attempt->scratch, why));
    }

    sat_verdict answer;
    TRY(sat_solve(self->solver, conflicts, &answer, why));
    if (answer == SAT_OPEN)
        return GW_OK;

    if (answer == SAT_SATISFIABLE) {
        self->verdict = COVER_FOUND;
        attempt->count = tile_clauses_read(&self->all, self->solver, attempt->pieces);
    } else {
        self->verdict = COVER_NONE;
    }
    attempt->method = "clause learning (CaDiCaL)";
    steer_note(limits, "tile-clauses");
    return GW_OK;
}

/* 1, 1, 2, 1, 1, 2, 4, ...: lengths of runs that are never far from the best fixed length (Luby and others).
 *
 * Terms count from 1. Term 2^k - 1 is 2^(k - 1), and after it the sequence starts again. */
static uint64_t luby(uint64_t index) {
    assert(index > 0);
    while (index & (index + 1)) {
        uint64_t highest_bit = (uint64_t)1 << (63 - __builtin_clzll(index));
        index -= highest_bit - 1;
    }
    return (index + 1) / 2;
}

/* Now and then a run is far longer, so that a search which must be exhaustive gets to its end. */
static uint64_t run_length(uint64_t run) {
    if (run % LONG_RUN_PERIOD == 0)
        return 2 * run;
    return luby(run);
}

/* Restarts the search until it decides, or until this much more work has been done. */
static gw_status backtrack(search *self, uint64_t work, gw_reason *why) {
    cover *all = &self->all;
    uint64_t until = all->work + work;

    while (self->verdict == COVER_GAVE_UP && all->work < until) {
        self->restarts++;
        uint64_t nodes = run_length(self->restarts) * NODES_A_RESTART + all->place_count;
        TRY(cover_search(all, nodes, &self->verdict, why));
    }
    if (self->verdict == COVER_GAVE_UP)
        return GW_OK;

    tile_attempt *attempt = self->attempt;
    attempt->count = all->chosen_count;
    memcpy(attempt->pieces, all->chosen, all->chosen_count * sizeof *all->chosen);
    attempt->method = "backtracking";
    steer_note(attempt->scratch->budget, "backtracking");
    return GW_OK;
}

/* What each method may spend in one round. */
typedef struct turns {
    uint64_t work;      /* for backtracking */
    uint64_t conflicts; /* for clause learning, which sits the round out if this is 0 */
} turns;

static turns share_out(const tile_board *board, uint64_t effort) {
    uint64_t conflicts = effort / WORK_A_CONFLICT;

    /* Clause learning cannot count, so it does badly where many pieces are used once each. */
    bool needs_counting = board->kind_count > MOST_KINDS_TO_LEARN && board->kinds[0].is_limited;
    if (!needs_counting)
        return (turns){.work = effort / LEARNING_FAVOUR, .conflicts = conflicts * LEARNING_FAVOUR};
    if (effort < LATE_LEARNING_EFFORT)
        return (turns){.work = effort};
    return (turns){.work = effort, .conflicts = conflicts / LATE_LEARNING_DIVISOR};
}

static gw_status take_turns(search *self, gw_reason *why) {
    bool learns = steer_to(self->attempt->scratch->budget, "tile-clauses", true);

    for (uint64_t effort = FIRST_EFFORT; self->verdict == COVER_GAVE_UP; effort += effort / 2) {
        turns round = share_out(self->attempt->board, effort);
        TRY(backtrack(self, round.work, why));
        if (self->verdict != COVER_GAVE_UP || !learns || round.conflicts == 0)
            continue;

        gw_status status = learn(self, round.conflicts, why);
        if (status == GW_OK)
            continue;
        if (gw_reason_code(why) != GW_CODE_MEMORY_LIMIT)
            return status;

        /* Backtracking needs little memory, so it can go on alone. */
        sat_free(self->solver);
        self->solver = NULL;
        learns = false;
    }
    return GW_OK;
}

/* Only a brief attempt can end undecided without a failure. */
static gw_status decide(search *self, gw_reason *why) {
    const tile_attempt *attempt = self->attempt;
    bool is_small = self->all.place_count <= MOST_BACKTRACKED_CELLS;
    bool backtracks = is_small && steer_to(attempt->scratch->budget, "backtracking", true);

    if (attempt->is_brief) {
        if (!backtracks)
            return GW_OK;
        return backtrack(self, share_out(attempt->board, FIRST_EFFORT).work, why);
    }

    if (!backtracks)
        return learn(self, UNTIL_DECIDED, why);
    return take_turns(self, why);
}

/* Sets the cover to all the board's open places, every one of them required. */
static gw_status cover_whole_region(search *self, tally *stock, gw_reason *why) {
    const tile_board *board = self->attempt->board;
    pool *scratch = self->attempt->scratch;

    int32_t *places;
    TRY_NEW(places, (size_t)board->problem->free_count, scratch, why);
    uint32_t count = 0;
    for (int32_t place = 0; place < board->size; place++)
        if (board->open[place])
            places[count++] = place;
    assert(count == board->problem->free_count);

    bool fits;
    TRY(cover_open(&self->all, board, stock, self->attempt->seed, scratch, why));
    TRY(cover_set(&self->all, places, count, count, MOST_ITEMS, &fits, why));
    if (!fits)
        return budget_memory_failure(scratch->budget, why);
    return GW_OK;
}

gw_status tile_by_search(tile_attempt *self, gw_reason *why) {
    const tile_board *board = self->board;
    uint64_t cells = board->problem->free_count;
    if (self->is_brief && cells > MOST_BACKTRACKED_CELLS)
        return GW_OK;

    tally stock = {.slack = board->slack};
    TRY_NEW(stock.used, board->kind_count, self->scratch, why);
    search state = {.attempt = self, .verdict = COVER_GAVE_UP};
    TRY(cover_whole_region(&state, &stock, why));

    gw_status status = decide(&state, why);
    sat_free(state.solver);
    TRY(status);

    self->found = state.verdict == COVER_FOUND;
    if (state.verdict == COVER_NONE)
        return FAIL(why, GW_IMPOSSIBLE, GW_CODE_EXHAUSTED,
                    "the areas agree, but a complete search by %s found no way to fit the pieces in the %" PRIu64
                    " cells; change the region or the pieces",
                    self->method, cells);
    return GW_OK;
}
