/* If no link joins two cells of one phase of a lattice, then a phase can hold any colours at all. So ten colours under
 * `within=2` may each have one of the ten phases of (column + 3 row) mod 10.
 *
 * Where the counts do not match the phases, the cells are listed phase after phase, and the colours are dealt along
 * that list, end to end. A colour that runs over has the bottom of one phase and the top of the next, and those are far
 * apart if it is smaller than a phase:
 *
 *     phase 1    A A A A A A A B B
 *     phase 2    B B B B B C C C C
 *     phase 3    C C C D D D D D D
 *
 * Colours that are alike under a rule make a family, and are dealt one after another. Lattices and families are drawn
 * by lot, and judged by the clashes that they leave. That also finds the patterns that keep runs short. */
#include <string.h>

#include "colour/patterns/patterns.h"
#include "grid/lattice.h"

/* A family may take several phases, and so many are enough to break up its runs. */
enum { PHASES_FOR_RUNS = 16 };

enum { MOST_DRAWS = 4000, WORK_A_DEALT_CELL = 8 };

typedef struct dealer {
    colour_board *board;
    grid_step *steps; /* of the links that lead forward, with a lattice's columns */

    uint32_t *family_of; /* each colour, from 0, in the order of dealing */
    uint32_t family_count;
    uint32_t *order; /* the colours that are to be used, family after family */
    uint32_t order_count;

    uint32_t *listed, *phase_ends; /* the cells, phase after phase */
    colour_id *pattern, *best;
} dealer;

static void list_steps(dealer *self) {
    const colour_board *board = self->board;

    /* From this far along the top row, no link leaves by the left. */
    uint32_t origin = board->begin + board->reach_across;
    for (uint32_t i = 0; i < board->link_count; i += 2) {
        grid_point end = board_point_of(board, origin + board->links[i].step);
        uint32_t column = lattice_column(board->is_shifted, end.row, end.column);
        self->steps[i / 2] = (grid_step){(int)end.row, (int)column - (int)board->reach_across};
    }
}

static bool keeps_links_apart(const dealer *self, grid_lattice lattice) {
    uint32_t origin = self->board->reach_across;
    uint32_t own_phase = lattice_phase_at(lattice, 0, origin);
    for (const grid_step *step = self->steps; step < self->steps + self->board->link_count / 2; step++)
        if (lattice_phase_at(lattice, (uint32_t)step->down, origin + step->across) == own_phase)
            return false;
    return true;
}

static grid_lattice draw_lattice(rng *random, uint32_t phases) {
    /* Most lattices have a phase in every column, so those are drawn more often. */
    uint32_t columns = rng_below(random, 2) == 0 ? 1 : 1 + rng_below(random, phases);
    while (phases % columns != 0)
        columns--;

    uint32_t rows = phases / columns;
    return (grid_lattice){rows, columns, rng_below(random, rows)};
}

static const uint16_t *draw_groups(colour_board *board) {
    const colour_problem *problem = board->problem;
    uint32_t rule = rng_below(&board->random, problem->rule_count + board->run_count);
    return rule < problem->rule_count ? problem->rules[rule].group : board->runs[rule - problem->rule_count].group;
}

static bool are_kin(const colour_board *board, const uint16_t *group, uint32_t one, uint32_t other) {
    if (one == board->spare || other == board->spare)
        return one == other;
    return one == other || (group[one] == group[other] && group[one] != COLOUR_NO_GROUP);
}

static void draw_families(dealer *self) {
    colour_board *board = self->board;
    const uint16_t *group = draw_groups(board);
    uint32_t *order = self->order;

    self->order_count = 0;
    for (uint32_t colour = 0; colour < board->colours; colour++)
        if (board->quotas[colour].target > 0)
            order[self->order_count++] = colour;
    rng_shuffle(&board->random, order, self->order_count);

    /* Each colour that is not placed yet starts a family, and draws its kin up behind it. */
    self->family_count = 0;
    for (uint32_t placed = 0; placed < self->order_count; self->family_count++) {
        uint32_t head = order[placed];
        for (uint32_t i = placed; i < self->order_count; i++) {
            uint32_t colour = order[i];
            if (!are_kin(board, group, head, colour))
                continue;

            self->family_of[colour] = self->family_count;
            order[i] = order[placed];
            order[placed++] = colour;
        }
    }
}

static uint32_t phase_of(const colour_board *board, grid_lattice lattice, uint32_t cell) {
    grid_point at = board_point_of(board, cell);
    return lattice_phase_at(lattice, at.row, lattice_column(board->is_shifted, at.row, at.column));
}

/* A counting sort. Sizes are counted one entry late, so that filling leaves each entry at the end of its phase. */
static void list_by_phase(dealer *self, grid_lattice lattice) {
    const colour_board *board = self->board;
    uint32_t phases = lattice_phases(lattice);
    memset(self->phase_ends, 0, (phases + 1) * sizeof *self->phase_ends);

    for (uint32_t cell = board->begin; cell < board->end; cell++)
        if (board->roles[cell] != ROLE_NONE)
            self->phase_ends[phase_of(board, lattice, cell) + 1]++;
    for (uint32_t phase = 0; phase < phases; phase++)
        self->phase_ends[phase + 1] += self->phase_ends[phase];

    for (uint32_t cell = board->begin; cell < board->end; cell++)
        if (board->roles[cell] != ROLE_NONE)
            self->listed[self->phase_ends[phase_of(board, lattice, cell)]++] = cell;
}

/* With a phase each, the last colour of a family takes what its phase has left, be that more or less than its due. */
static void deal(dealer *self, lattice_dealing dealing) {
    const colour_board *board = self->board;
    uint32_t next = 0;

    for (uint32_t i = 0; i < self->order_count; i++) {
        uint32_t colour = self->order[i];
        uint32_t family = self->family_of[colour];
        uint32_t end = next + board->quotas[colour].target;
        if (dealing == DEAL_A_PHASE_EACH) {
            bool is_last = i + 1 == self->order_count || self->family_of[self->order[i + 1]] != family;
            end = is_last ? self->phase_ends[family] : MIN(end, self->phase_ends[family]);
        }

        while (next < end)
            self->pattern[self->listed[next++]] = (colour_id)colour;
    }
    assert(next == board->problem->cells);
}

static uint32_t draw_phase_count(dealer *self, lattice_dealing dealing) {
    if (dealing == DEAL_A_PHASE_EACH)
        return self->family_count;
    return 1 + rng_below(&self->board->random, MAX(self->family_count, PHASES_FOR_RUNS));
}

static gw_status open_dealer(dealer *self, pool *scratch, gw_reason *why) {
    const colour_board *board = self->board;
    TRY_NEW(self->steps, board->link_count / 2, scratch, why);
    TRY_NEW(self->family_of, board->colours, scratch, why);
    TRY_NEW(self->order, board->colours, scratch, why);
    TRY_NEW(self->listed, board->problem->cells, scratch, why);
    TRY_NEW(self->phase_ends, MAX(board->colours, PHASES_FOR_RUNS) + 1, scratch, why);
    TRY_NEW(self->pattern, board->size, scratch, why);
    TRY_NEW(self->best, board->size, scratch, why);
    list_steps(self);
    return GW_OK;
}

gw_status pattern_lay_lattice(colour_board *board, lattice_dealing dealing, uint64_t work, bool *is_laid, pool *scratch,
                              gw_reason *why) {
    dealer self = {.board = board};
    TRY(open_dealer(&self, scratch, why));

    uint64_t last_work = board->work + work;
    uint64_t fewest = UINT64_MAX;
    for (uint32_t draw = 0; draw < MOST_DRAWS && fewest > 0 && board->work < last_work; draw++) {
        draw_families(&self);
        TRY(board_spend(board, (uint64_t)self.family_count * self.order_count, why));

        grid_lattice lattice = draw_lattice(&board->random, draw_phase_count(&self, dealing));
        if (!keeps_links_apart(&self, lattice))
            continue;

        list_by_phase(&self, lattice);
        deal(&self, dealing);
        pattern_paint(board, self.pattern);
        TRY(board_spend(board, (uint64_t)board->size * WORK_A_DEALT_CELL, why));

        uint64_t clashes;
        TRY(board_count_clashes(board, fewest, &clashes, why));
        if (clashes < fewest) {
            fewest = clashes;
            memcpy(self.best, self.pattern, board->size * sizeof *self.best);
        }
    }

    *is_laid = fewest < UINT64_MAX;
    if (*is_laid)
        pattern_paint(board, self.best);
    return GW_OK;
}
