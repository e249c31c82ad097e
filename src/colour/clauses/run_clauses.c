/* Every stretch of cells that is one too long gets a clause for each group: one of these cells is not of it. */
#include "colour/clauses/formula.h"
#include "colour/runs.h"

typedef struct run_writer {
    const colour_formula *formula;
    const colour_board *board;
    int *is_of_group; /* for each cell; NO_LITERAL where it cannot be */
    int *list;        /* scratch */
} run_writer;

static int literal_for_group(const run_writer *self, uint32_t cell, const uint64_t *colours) {
    size_t count = 0;
    FOR_EACH_IN_SET(colour, colours, self->board->words) {
        int has_colour = *formula_literal(self->formula, self->board, cell, colour);
        if (has_colour != NO_LITERAL)
            self->list[count++] = has_colour;
    }
    return count > 0 ? sat_any_of(self->formula->solver, self->list, count) : NO_LITERAL;
}

static void add_stretch(const run_writer *self, const board_run *run, uint32_t first, int32_t step) {
    uint32_t length = 0;
    for (uint32_t cell = first; length <= run->most && self->is_of_group[cell] != NO_LITERAL; cell += step)
        self->list[length++] = -self->is_of_group[cell];

    if (length > run->most)
        sat_clause(self->formula->solver, self->list, length);
}

static void add_group(const run_writer *self, const board_run *run, const uint64_t *colours) {
    const colour_board *board = self->board;
    for (uint32_t cell = board->begin; cell < board->end; cell++)
        self->is_of_group[cell] = literal_for_group(self, cell, colours);

    for (uint32_t cell = board->begin; cell < board->end && !sat_failed(self->formula->solver); cell++)
        for (uint32_t way = 0; way < board->way_count; way++)
            add_stretch(self, run, cell, board->ways[way]);
}

static void add_rule(const run_writer *self, const board_run *run) {
    uint64_t done[BOARD_MOST_WORDS] = {0};
    for (colour_id colour = 0; colour < (colour_id)self->board->problem->colour_count; colour++) {
        if (!set_has(done, run->group[colour]))
            add_group(self, run, run_alike(self->board, run, colour));
        set_add(done, run->group[colour]);
    }
}

gw_status formula_add_runs(const colour_formula *self, const colour_board *board, pool *owner, gw_reason *why) {
    if (board->run_count == 0)
        return GW_OK;

    /* The list may hold a cell's colours and one more, or a stretch. */
    run_writer writer = {.formula = self, .board = board};
    TRY_NEW(writer.is_of_group, board->size, owner, why);
    TRY_NEW(writer.list, (size_t)board->colours + 1 + board->problem->cells, owner, why);

    for (uint32_t i = 0; i < board->run_count; i++)
        add_rule(&writer, &board->runs[i]);
    return GW_OK;
}
