/* A stretch is a line of cells that is just one too long to be all alike. It charges its weight to a cell, in the
 * colours of a group, when all of its other cells are of that group. With a most of 2:
 *
 *     A A A     charges each of its cells for A, and is a clash
 *     A B A     charges the middle cell for A
 *     A B C     charges nothing
 *
 * Two cells of one stretch that swap are priced as if the other stayed as it is. That can only overstate the cost. */
#include "colour/runs.h"
#include "colour/swaps/costs.h"

typedef struct stretch {
    uint32_t run, way; /* which of the board's */
    uint32_t first;    /* its first cell */
} stretch;

static uint16_t *extra_weight_of(const cost_table *self, stretch line) {
    const colour_board *board = self->board;
    return &self->run_weights[((size_t)line.first * board->run_count + line.run) * board->way_count + line.way];
}

static uint32_t cell_of(const colour_board *board, stretch line, uint32_t position) {
    return line.first + position * board->ways[line.way];
}

/* How many of its cells are not of the group, counting no further than 2? A hole or a margin counts as 2. `odd_cell`
 * gets the last such cell. */
static uint32_t count_odd_cells(const colour_board *board, stretch line, uint16_t group, uint32_t *odd_cell) {
    const board_run *run = &board->runs[line.run];
    uint32_t count = 0;
    for (uint32_t position = 0; position <= run->most && count < 2; position++) {
        uint32_t cell = cell_of(board, line, position);
        if (run->group[board->paint[cell]] == group)
            continue;

        count += board->roles[cell] == ROLE_NONE ? 2 : 1;
        *odd_cell = cell;
    }
    return count;
}

static void charge_cell(cost_table *self, uint32_t cell, const uint64_t *colours, int32_t weight) {
    costs_charge(self, cell, colours, weight);
    costs_refresh(self, cell);
}

/* Makes the stretch's charges for the group of this colour. Returns whether it is all of that group. */
static bool charge_for(cost_table *self, stretch line, colour_id colour, int32_t weight) {
    const colour_board *board = self->board;
    const board_run *run = &board->runs[line.run];
    if (run->group[colour] == COLOUR_NO_GROUP)
        return false;

    uint32_t odd_cell = 0;
    uint32_t odd_count = count_odd_cells(board, line, run->group[colour], &odd_cell);
    if (odd_count == 1)
        charge_cell(self, odd_cell, run_alike(board, run, colour), weight);

    for (uint32_t position = 0; odd_count == 0 && position <= run->most; position++)
        charge_cell(self, cell_of(board, line, position), run_alike(board, run, colour), weight);
    return odd_count == 0;
}

/* A group that has all of its cells but one has the first or the second. */
static void tally(cost_table *self, stretch line, int sign) {
    const colour_board *board = self->board;
    const uint16_t *group = board->runs[line.run].group;
    int32_t weight = sign * (1 + *extra_weight_of(self, line));
    colour_id first = board->paint[line.first];
    colour_id second = board->paint[cell_of(board, line, 1)];

    if (charge_for(self, line, first, weight))
        self->clashes += sign;
    if (group[second] != group[first])
        charge_for(self, line, second, weight);
}

static void make_heavier(cost_table *self, stretch line, int amount) {
    const colour_board *board = self->board;
    colour_id colour = board->paint[line.first];
    uint16_t group = board->runs[line.run].group[colour];
    uint16_t *extra_weight = extra_weight_of(self, line);

    uint32_t odd_cell;
    bool is_clash = group != COLOUR_NO_GROUP && count_odd_cells(board, line, group, &odd_cell) == 0;
    if (is_clash && *extra_weight < MOST_EXTRA_WEIGHT) {
        *extra_weight += (uint16_t)amount;
        charge_for(self, line, colour, amount);
    }
}

typedef void stretch_visitor(cost_table *self, stretch line, int amount);

/* Visits the stretches that start at the cell, or up to `most_back` before it, and that reach it with no hole. */
static inline void visit(cost_table *self, uint32_t cell, uint32_t most_back, stretch_visitor *visitor, int amount) {
    colour_board *board = self->board;
    for (uint32_t run = 0; run < board->run_count; run++) {
        uint32_t back = MIN(most_back, board->runs[run].most);
        board->work += (uint64_t)back * board->way_count;

        for (uint32_t way = 0; way < board->way_count; way++) {
            stretch line = {run, way, cell};
            for (uint32_t i = 0; i <= back && board->roles[line.first] != ROLE_NONE; i++) {
                visitor(self, line, amount);
                line.first -= board->ways[way];
            }
        }
    }
}

void run_costs_add_from(cost_table *self, uint32_t cell) {
    visit(self, cell, 0, tally, 1);
}

void run_costs_tally_through(cost_table *self, uint32_t cell, int sign) {
    visit(self, cell, UINT32_MAX, tally, sign);
}

void run_costs_raise(cost_table *self, uint32_t cell) {
    visit(self, cell, UINT32_MAX, make_heavier, 1);
}
