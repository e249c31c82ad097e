/* There is a variable for each colour that each cell could have. The clauses say that a cell has one colour, that no
 * two cells clash, that no run is too long, and that each colour meets its quota.
 *
 * A colour is counted over cliques, not cells: it is in each at most once, so a colour near its limit must be in nearly
 * all of them. Put so, the solver sees at once what it could hardly deduce from the cells. To fill 18 cells of a 6 x 6
 * grid, say, a colour must be in every one of 18 dominoes. */
#include "colour/clauses/formula.h"

#include <string.h>

#include "colour/bounds/cliques.h"

enum { MOST_CLAUSES = 40000000 };

#define NO_RULE UINT32_MAX

bool formula_fits(const colour_board *board) {
    uint64_t cells = board->problem->cells;
    uint64_t for_counts = cells * cells;
    uint64_t for_clashes = cells * board->colours * board->link_count / 2;

    for (uint32_t i = 0; i < board->run_count && for_clashes < MOST_CLAUSES; i++)
        for_clashes += cells * board->colours * board->way_count * board->runs[i].most;

    /* The first test also makes sure that the sum has not overflowed. */
    return cells < MOST_CLAUSES && for_counts + for_clashes < MOST_CLAUSES;
}

typedef struct builder {
    colour_formula *formula;
    sat *solver;
    colour_board *board;
    clique_cutter cutter;
    int *list; /* scratch: the literals that are to be counted */

    /* Scratch: one colour's literals, clique after clique, with a free slot after each clique; and where each ends. */
    int *members;
    uint32_t *ends;

    /* The first of "the rarest of the colours that share has at least 1 cell", "at least 2", and so on. */
    int rarest_has;
} builder;

static int literal(const builder *self, uint32_t cell, uint32_t colour) {
    return *formula_literal(self->formula, self->board, cell, colour);
}

static void add_cell(builder *self, uint32_t cell) {
    colour_board *board = self->board;
    uint64_t blocked[BOARD_MOST_WORDS];
    board_blocked(board, cell, blocked);

    uint32_t count = 0;
    for (uint32_t colour = 0; colour < board->colours; colour++) {
        bool is_possible = board_is_loose(board, cell) ? !set_has(blocked, colour) : colour == board->paint[cell];
        if (!is_possible)
            continue;

        int has_colour = sat_variables(self->solver, 1);
        *formula_literal(self->formula, board, cell, colour) = has_colour;
        self->list[count++] = has_colour;
    }
    sat_count_between(self->solver, self->list, count, 1, 1);

    /* Without a random first choice, every answer would be the same stripes. */
    if (count > 1) {
        uint32_t favourite = rng_below(&board->random, count);
        sat_prefer(self->solver, self->list[favourite]);
    }
}

static void add_cells(builder *self) {
    const colour_board *board = self->board;
    for (uint32_t cell = board->begin; cell < board->end && !sat_failed(self->solver); cell++)
        if (board->roles[cell] != ROLE_NONE)
            add_cell(self, cell);
}

static void add_link(builder *self, uint32_t cell, const board_link *link) {
    const colour_board *board = self->board;
    for (colour_id colour = 0; colour < (colour_id)board->colours; colour++) {
        int here = literal(self, cell, colour);
        if (here == NO_LITERAL)
            continue;

        FOR_EACH_IN_SET(other, link_clashes(board, link, colour), board->words) {
            int there = literal(self, cell + link->step, other);
            if (there != NO_LITERAL)
                SAT_CLAUSE(self->solver, -here, -there);
        }
    }
}

/* The forward links give each pair of cells once. A pin needs no clauses, as its neighbours have no variables for the
 * colours that it rules out. */
static void add_clashes(builder *self) {
    const colour_board *board = self->board;
    for (uint32_t cell = board->begin; cell < board->end && !sat_failed(self->solver); cell++) {
        if (!board_is_loose(board, cell))
            continue;

        const board_link *links = board->links;
        for (uint32_t i = 0; i < board->link_count; i += 2)
            add_link(self, cell, &links[i]);
    }
}

/* Of the rules that bind the colour, finds the one that cuts the usable cells into the fewest cliques; or NO_RULE. */
static gw_status find_tightest_rule(builder *self, colour_id colour, uint32_t *tightest, gw_reason *why) {
    const colour_problem *problem = self->board->problem;
    *tightest = NO_RULE;
    if (colour == self->board->spare)
        return GW_OK;

    uint64_t fewest = UINT64_MAX;
    for (uint32_t rule = 0; rule < problem->rule_count; rule++) {
        if (problem->rules[rule].group[colour] == COLOUR_NO_GROUP)
            continue;

        uint64_t cliques;
        TRY(cliques_bound(&self->cutter, rule, 1, &cliques, why));
        if (cliques < fewest) {
            fewest = cliques;
            *tightest = rule;
        }
    }
    return GW_OK;
}

/* Labels the cells that could have the colour with their cliques. If no rule binds it, each is a clique of its own. */
static gw_status label_cliques(builder *self, colour_id colour, gw_reason *why) {
    const colour_board *board = self->board;
    clique_cutter *cutter = &self->cutter;
    for (uint32_t cell = board->begin; cell < board->end; cell++)
        cutter->usable[cell] = literal(self, cell, colour) != NO_LITERAL;

    uint32_t rule;
    TRY(find_tightest_rule(self, colour, &rule, why));
    if (rule != NO_RULE) {
        uint64_t cliques;
        return cliques_bound(cutter, rule, 1, &cliques, why);
    }

    cutter->label_count = 0;
    for (uint32_t cell = board->begin; cell < board->end; cell++)
        if (cutter->usable[cell])
            cutter->labels[cell] = ++cutter->label_count;
    return GW_OK;
}

/* Fills `members` and `ends`, by a counting sort on the labels. */
static void sort_by_clique(builder *self, colour_id colour) {
    const colour_board *board = self->board;
    const clique_cutter *cutter = &self->cutter;
    uint32_t *ends = self->ends;

    /* Labels count from 1, so each clique's size is put in the entry after its own. */
    memset(ends, 0, (cutter->label_count + 1) * sizeof *ends);
    for (uint32_t cell = board->begin; cell < board->end; cell++)
        if (cutter->usable[cell])
            ends[cutter->labels[cell]]++;

    /* Summing them, with the free slots, makes each entry the start of its clique. */
    for (uint32_t clique = 1; clique <= cutter->label_count; clique++)
        ends[clique] += ends[clique - 1] + 1;

    /* And storing the members moves it on to the end. */
    for (uint32_t cell = board->begin; cell < board->end; cell++)
        if (cutter->usable[cell]) {
            uint32_t clique = cutter->labels[cell] - 1;
            self->members[ends[clique]++] = literal(self, cell, colour);
        }
}

/* Puts in `list` a literal for each clique: "the colour is in it". */
static gw_status list_cliques(builder *self, colour_id colour, size_t *count, gw_reason *why) {
    TRY(label_cliques(self, colour, why));
    sort_by_clique(self, colour);
    *count = self->cutter.label_count;

    size_t start = 0;
    for (size_t clique = 0; clique < *count; clique++) {
        size_t end = self->ends[clique];
        self->list[clique] = sat_any_of(self->solver, self->members + start, end - start);
        start = end + 1;
    }
    return GW_OK;
}

/* Holds the number of true literals, of the `count` in `list`, at the rarest sharing colour's count or one above. */
static void add_sharing(builder *self, colour_quota quota, size_t count) {
    /* All colours that share have the same quota, so the variables made for the first serve them all. */
    if (self->rarest_has == NO_LITERAL)
        self->rarest_has = sat_variables(self->solver, quota.most + 1);

    /* A sum has as many outputs as inputs, and the clauses below read `most` + 2 of them. */
    int never = sat_variables(self->solver, 1);
    SAT_CLAUSE(self->solver, -never);
    while (count < quota.most + 2)
        self->list[count++] = never;
    int colour_has = sat_sum(self->solver, self->list, count);

    for (int k = 0; k <= (int)quota.most; k++) {
        SAT_CLAUSE(self->solver, -(self->rarest_has + k), colour_has + k);
        SAT_CLAUSE(self->solver, -(colour_has + k + 1), self->rarest_has + k);
    }
}

/* Holds the number of true literals, of the `count` in `list`, within the quota. */
static void add_quota(builder *self, colour_quota quota, size_t count) {
    size_t least = quota.least;
    size_t most = MIN(quota.most, count);

    /* A sum costs as much as its upper bound, so count the false literals where they are fewer. */
    bool fewer_are_false = least <= count && count - least < most;
    if (!fewer_are_false) {
        sat_count_between(self->solver, self->list, count, least, most);
        return;
    }

    for (size_t i = 0; i < count; i++)
        self->list[i] = -self->list[i];
    sat_count_between(self->solver, self->list, count, count - most, count - least);
}

static gw_status add_counts(builder *self, gw_reason *why) {
    const colour_board *board = self->board;
    for (colour_id colour = 0; colour < (colour_id)board->colours && !sat_failed(self->solver); colour++) {
        size_t count;
        TRY(list_cliques(self, colour, &count, why));

        /* A quota as narrow as 1 keeps the shares equal by itself. */
        colour_quota quota = board->quotas[colour];
        if (quota.shares && quota.most > quota.least + 1)
            add_sharing(self, quota, count);
        add_quota(self, quota, count);
    }
    return GW_OK;
}

gw_status formula_build(colour_formula *formula, colour_board *board, pool *owner, gw_reason *why) {
    TRY(sat_new(board->budget, board->problem->seed, &formula->solver, why));
    TRY_NEW(formula->literals, (size_t)board->size * board->colours, owner, why);

    /* The list may hold a cell's colours, or a colour's cells and the two more that add_sharing asks for. */
    builder self = {.formula = formula, .solver = formula->solver, .board = board};
    size_t cells = board->problem->cells;
    TRY_NEW(self.list, board->colours + cells + 2, owner, why);
    TRY_NEW(self.members, 2 * cells + 1, owner, why);
    TRY_NEW(self.ends, cells + 1, owner, why);
    TRY(cliques_open(&self.cutter, board, owner, why));
    TRY_NEW(self.cutter.labels, board->size, owner, why);

    add_cells(&self);
    add_clashes(&self);
    TRY(formula_add_runs(formula, board, owner, why));
    return add_counts(&self, why);
}

void formula_paint(const colour_formula *self, colour_board *board) {
    for (uint32_t cell = board->begin; cell < board->end; cell++)
        for (colour_id colour = 0; colour < (colour_id)board->colours; colour++) {
            int has_colour = *formula_literal(self, board, cell, colour);
            if (has_colour != NO_LITERAL && sat_is_true(self->solver, has_colour))
                board_paint(board, cell, colour);
        }
}
