/* An exact cover of the whole region, as a formula for CaDiCaL. It has a variable for each option: is that piece laid?
 * Of the options that cover an item, exactly one is true. Of those of a limited kind, from its least to its most are.
 */
#include "sat/sat.h"
#include "tile/find/cover.h"
#include "tile/find/methods.h"

enum { WORK_A_CONFLICT = 25000 };

/* Each call of the solver starts with some work of its own, so a turn is at least this many conflicts. */
enum { LEAST_CONFLICTS = 300 };

/* With a seed, one option in this many is tried false first, and the others true. */
enum { ONE_FALSE_IN = 4 };

/* It keeps seeds that are close from giving the same preferences, merely shifted by an option. */
enum { SEED_SPACING = 0x10001 };

/* The options' literals, in a group for each item and then a group for each kind. Group g ends at `ends[g]`, which is
 * where the next starts. */
typedef struct groups {
    int *literals;
    size_t *ends;
} groups;

static int literal_of(size_t option) {
    return (int)option + 1;
}

static size_t group_of_kind(const cover *all, uint32_t kind) {
    return (size_t)all->place_count + kind;
}

/* Sets starts[g] to where group g will start. The item after the last group's is the length of them all. */
static void find_starts(const cover *all, size_t group_count, size_t *starts) {
    size_t *sizes = starts + 1;
    for (size_t i = 0; i < all->option_count; i++) {
        const cover_option *option = &all->options[i];
        uint32_t area = all->board->kinds[option->kind].area;

        for (uint32_t j = 0; j < area; j++)
            sizes[all->items[option->first + j]]++;
        sizes[group_of_kind(all, option->kind)]++;
    }

    for (size_t group = 0; group < group_count; group++)
        starts[group + 1] += starts[group];
}

static void add_to_group(groups *self, size_t group, int literal) {
    self->literals[self->ends[group]++] = literal;
}

/* This is a counting sort: each group begins empty, with its end at its start, and grows into the space left for it. */
static gw_status group_options(groups *self, const cover *all, pool *scratch, gw_reason *why) {
    size_t group_count = (size_t)all->place_count + all->board->kind_count;
    TRY_NEW(self->ends, group_count + 1, scratch, why);
    find_starts(all, group_count, self->ends);
    TRY_NEW(self->literals, self->ends[group_count], scratch, why);

    for (size_t i = 0; i < all->option_count; i++) {
        const cover_option *option = &all->options[i];
        uint32_t area = all->board->kinds[option->kind].area;

        for (uint32_t j = 0; j < area; j++)
            add_to_group(self, all->items[option->first + j], literal_of(i));
        add_to_group(self, group_of_kind(all, option->kind), literal_of(i));
    }
    return GW_OK;
}

/* From `least` to `most` of the group's options are true. */
static void bound_group(const groups *self, size_t group, uint64_t least, uint64_t most, sat *solver) {
    size_t start = group == 0 ? 0 : self->ends[group - 1];
    size_t count = self->ends[group] - start;
    sat_count_between(solver, self->literals + start, count, (size_t)least, (size_t)MIN(most, count));
}

/* The solver's own seed seldom changes its answer, so the seed also chooses which way each option is tried first. */
static void prefer_at_random(const cover *all, uint64_t seed, sat *solver) {
    for (size_t i = 0; i < all->option_count; i++) {
        bool is_false = mix_bits(seed * SEED_SPACING + i) % ONE_FALSE_IN == 0;
        sat_prefer(solver, is_false ? -literal_of(i) : literal_of(i));
    }
}

static gw_status add_formula(const cover *all, uint64_t seed, sat *solver, pool *scratch, gw_reason *why) {
    const tile_board *board = all->board;
    assert(all->required == all->place_count);

    groups options;
    TRY(group_options(&options, all, scratch, why));
    sat_variables(solver, all->option_count);

    for (uint32_t item = 0; item < all->place_count && !sat_failed(solver); item++)
        bound_group(&options, item, 1, 1, solver);

    for (uint32_t k = 0; k < board->kind_count && !sat_failed(solver); k++) {
        const board_kind *kind = &board->kinds[k];
        if (kind->is_limited)
            bound_group(&options, group_of_kind(all, k), kind->least, kind->most, solver);
    }

    if (seed)
        prefer_at_random(all, seed, solver);
    return GW_OK;
}

static size_t read_pieces(const cover *all, sat *solver, board_piece *pieces) {
    size_t count = 0;
    for (size_t i = 0; i < all->option_count; i++)
        if (sat_is_true(solver, literal_of(i)))
            pieces[count++] = all->options[i].piece;
    return count;
}

typedef struct clause_search {
    cover all;
    sat *solver;
} clause_search;

static void free_solver(void *state) {
    sat_free(((clause_search *)state)->solver);
}

static gw_status open_search(const tile_attempt *attempt, tile_turn *turn, gw_reason *why) {
    clause_search *self;
    TRY_NEW(self, 1, turn->memory, why);
    turn->state = self;
    turn->release = free_solver;

    TRY(cover_open_whole(&self->all, attempt->board, attempt->seed, turn->memory, why));
    TRY(sat_new(turn->memory->budget, attempt->seed, &self->solver, why));
    return add_formula(&self->all, attempt->seed, self->solver, turn->memory, why);
}

gw_status tile_by_clauses(tile_attempt *attempt, tile_turn *turn, gw_reason *why) {
    static const char method[] = "clause learning (CaDiCaL)";
    if (!turn->state)
        TRY(open_search(attempt, turn, why));

    clause_search *self = turn->state;
    sat_verdict verdict;
    turn->least_work = (uint64_t)LEAST_CONFLICTS * WORK_A_CONFLICT;
    TRY(sat_solve(self->solver, turn->work / WORK_A_CONFLICT + 1, &verdict, why));
    if (verdict == SAT_OPEN)
        return GW_OK;
    if (verdict == SAT_UNSATISFIABLE)
        return attempt_exhaust(attempt, method, why);

    attempt->count = read_pieces(&self->all, self->solver, attempt->pieces);
    return attempt_succeed(attempt, method);
}
