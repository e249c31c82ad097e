/* A colour is counted over cliques, not cells: it is in each at most once, so a colour near its limit must be in nearly
 * all of them. Put so, the solver sees at once what it could hardly deduce from the cells. */
#include "colour/formula.h"

#include "colour/cliques.h"

enum { MOST_CLAUSES = 40000000 };

bool formula_fits(const colour_board *board) {
    uint64_t cells = board->problem->cells;
    return cells < MOST_CLAUSES && cells * cells + cells * board->colours * board->link_count / 2 < MOST_CLAUSES;
}

typedef struct builder {
    colour_formula *formula;
    sat *solver;
    colour_board *board;
    pool *scratch;
    clique_cutter cutter;
    int *list, *members;
    uint32_t *ends;
} builder;

static int literal(const builder *self, uint32_t cell, uint32_t colour) {
    return self->formula->literals[(size_t)cell * self->board->colours + colour];
}

static void add_cells(builder *self) {
    colour_board *board = self->board;
    for (uint32_t cell = board->begin; cell < board->end && !sat_failed(self->solver); cell++) {
        uint64_t blocked[BOARD_MOST_WORDS];
        size_t count = 0;
        if (board->roles[cell] == ROLE_NONE)
            continue;
        board_blocked(board, cell, blocked);
        for (uint32_t colour = 0; colour < board->colours; colour++)
            if (board_is_loose(board, cell) ? !set_has(blocked, colour) : colour == board->paint[cell])
                self->formula->literals[(size_t)cell * board->colours + colour] = self->list[count++] =
                    sat_variables(self->solver, 1);
        sat_count_between(self->solver, self->list, count, 1, 1);
        if (count > 1) /* or every answer would be the same stripes */
            sat_prefer(self->solver, self->list[rng_below(&board->random, (uint32_t)count)]);
    }
}

static void add_clashes(builder *self) {
    const colour_board *board = self->board;
    for (uint32_t cell = board->begin; cell < board->end && !sat_failed(self->solver); cell++)
        for (uint32_t i = 0; i < board->link_count && board_is_loose(board, cell); i += 2)
            for (colour_id colour = 0; colour < (colour_id)board->colours; colour++)
                FOR_EACH_IN_SET(other, link_clashes(board, &board->links[i], colour), board->words) {
                    int here = literal(self, cell, colour), there = literal(self, cell + board->links[i].step, other);
                    if (here && there)
                        SAT_CLAUSE(self->solver, -here, -there);
                }
}

/* Lists a literal for each clique, "the colour is in it", under the rule that gives the fewest. */
static gw_status list_cliques(builder *self, colour_id colour, size_t *count, gw_reason *why) {
    const colour_board *board = self->board;
    clique_cutter *cutter = &self->cutter;
    uint64_t fewest = UINT64_MAX, bound;
    uint32_t best = UINT32_MAX, members = 0;
    for (uint32_t cell = board->begin; cell < board->end; cell++)
        cutter->usable[cell] = literal(self, cell, colour) != 0;
    for (uint32_t rule = 0; rule < board->problem->rule_count && colour != board->spare; rule++)
        if (board->problem->rules[rule].group[colour] != COLOUR_NO_GROUP) {
            TRY(cliques_bound(cutter, rule, 1, &bound, why));
            best = bound < fewest ? rule : best;
            fewest = MIN(fewest, bound);
        }
    if (best != UINT32_MAX)
        TRY(cliques_bound(cutter, best, 1, &bound, why));
    for (uint32_t cell = board->begin; cell < board->end; cell++)
        if (cutter->usable[cell] && best == UINT32_MAX)
            cutter->labels[cell] = ++members;
    *count = best == UINT32_MAX ? members : cutter->label_count;
    for (size_t i = 0; i <= *count; i++)
        self->ends[i] = 0;
    for (uint32_t cell = board->begin; cell < board->end; cell++)
        self->ends[cutter->usable[cell] ? cutter->labels[cell] : 0] += 1U * cutter->usable[cell];
    for (size_t i = 1; i <= *count; i++)
        self->ends[i] += self->ends[i - 1] + 1; /* with room for the clique's own literal */
    for (uint32_t cell = board->begin; cell < board->end; cell++)
        if (cutter->usable[cell])
            self->members[self->ends[cutter->labels[cell] - 1]++] = literal(self, cell, colour);
    for (size_t i = 0, start = 0; i < *count; start = self->ends[i++] + 1) {
        size_t size = self->ends[i] - start;
        self->list[i] = size == 1 ? self->members[start] : sat_variables(self->solver, 1);
        for (size_t j = 0; j < size && size > 1; j++)
            SAT_CLAUSE(self->solver, -self->members[start + j], self->list[i]);
        self->members[start + size] = -self->list[i];
        if (size > 1)
            sat_clause(self->solver, self->members + start, size + 1);
    }
    return GW_OK;
}

/* Where the rest is not a fixed amount, colours that share it must be held within 1 of each other. */
static void add_sharing(builder *self, colour_id colour, size_t count, int level) {
    int never = sat_variables(self->solver, 1);
    SAT_CLAUSE(self->solver, -never);
    while (count < self->board->quotas[colour].most + 2)
        self->list[count++] = never;
    int sum = sat_sum(self->solver, self->list, count);
    for (int k = 0; k <= (int)self->board->quotas[colour].most; k++) {
        SAT_CLAUSE(self->solver, -(level + k), sum + k);
        SAT_CLAUSE(self->solver, -(sum + k + 1), level + k);
    }
}

static gw_status add_counts(builder *self, gw_reason *why) {
    const colour_board *board = self->board;
    int level = 0; /* the first of "the rarest of those that share has at least 1", "at least 2", ... */
    for (colour_id colour = 0; colour < (colour_id)board->colours && !sat_failed(self->solver); colour++) {
        colour_quota quota = board->quotas[colour];
        size_t count, most;
        TRY(list_cliques(self, colour, &count, why));
        most = MIN(quota.most, count);
        if (quota.shares && quota.most > quota.least + 1)
            add_sharing(self, colour, count, level = level ? level : sat_variables(self->solver, quota.most + 1));
        /* A sum costs as much as its bound, so count the absences where they are fewer. */
        bool by_absence = quota.least <= count && count - quota.least < most;
        for (size_t i = 0; i < count && by_absence; i++)
            self->list[i] = -self->list[i];
        sat_count_between(self->solver, self->list, count, by_absence ? count - most : quota.least,
                          by_absence ? count - quota.least : most);
    }
    return GW_OK;
}

static gw_status add_demands(builder *self, gw_reason *why) {
    const colour_board *board = self->board;
    const colour_problem *problem = board->problem;
    int *served; /* for each place: "it serves one of the demands so far" */
    TRY_NEW(served, problem->area, self->scratch, why);
    for (const colour_demand *demand = problem->demands;
         problem->demand_count && demand < problem->demands + problem->demand_count; demand++) {
        size_t count = 0;
        for (uint32_t place = 0; place < problem->area && !sat_failed(self->solver); place++) {
            uint32_t cell = board_cell_of(board, place);
            int needed = colour_is_real(demand->colour) ? literal(self, cell, demand->colour)
                         : board->spare != COLOUR_EMPTY ? -literal(self, cell, board->spare)
                                                        : 0;
            if (board->roles[cell] == ROLE_NONE || !demand->suits[problem->kinds[place]] ||
                (!needed && colour_is_real(demand->colour)))
                continue;
            int serves = self->list[count++] = sat_variables(self->solver, 2);
            if (needed)
                SAT_CLAUSE(self->solver, -serves, needed);
            SAT_CLAUSE(self->solver, -serves, serves + 1);
            if (served[place]) {
                SAT_CLAUSE(self->solver, -served[place], -serves);
                SAT_CLAUSE(self->solver, -served[place], serves + 1);
            }
            served[place] = serves + 1;
        }
        sat_count_between(self->solver, self->list, count, demand->count, count);
    }
    return GW_OK;
}

gw_status formula_build(colour_formula *formula, colour_board *board, pool *owner, gw_reason *why) {
    builder self = {.formula = formula, .board = board, .scratch = owner};
    size_t cells = board->problem->cells;
    TRY(sat_new(board->budget, board->problem->seed, &formula->solver, why));
    self.solver = formula->solver;
    TRY_NEW(formula->literals, (size_t)board->size * board->colours, owner, why);
    TRY_NEW(self.list, cells + board->colours + 2, owner, why);
    TRY_NEW(self.members, 2 * cells + 1, owner, why);
    TRY_NEW(self.ends, cells + 1, owner, why);
    TRY(cliques_open(&self.cutter, board, true, owner, why));
    add_cells(&self);
    add_clashes(&self);
    TRY(add_counts(&self, why));
    return add_demands(&self, why);
}

void formula_paint(const colour_formula *self, colour_board *board) {
    for (uint32_t cell = board->begin; cell < board->end; cell++)
        for (colour_id colour = 0; colour < (colour_id)board->colours; colour++) {
            int has_it = self->literals[(size_t)cell * board->colours + colour];
            if (has_it && sat_is_true(self->solver, has_it))
                board_paint(board, cell, colour);
        }
}
