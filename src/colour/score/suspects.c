#include "colour/score/suspects.h"

#include "colour/runs.h"

/* The members of a larger company would cost more to list than they are worth. */
enum { MOST_MATES_SUSPECTED = 32 };

gw_status suspects_open(suspect_list *self, colour_plan *plan, gw_reason *why) {
    *self = (suspect_list){.plan = plan};
    return cell_list_open(&self->list, &plan->board, plan->memory, why);
}

void suspects_clear(suspect_list *self) {
    cell_list_clear(&self->list);
}

static void add(suspect_list *self, uint32_t cell) {
    if (plan_can_change(self->plan, cell))
        cell_list_add(&self->list, cell);
}

void suspects_add_all(suspect_list *self) {
    for (uint32_t i = 0; i < self->plan->cell_count; i++)
        add(self, self->plan->cells[i]);
}

static void add_mates(suspect_list *self, const colour_person *person) {
    const colour_plan *plan = self->plan;
    for (uint32_t i = 0; i < person->company_count; i++) {
        const colour_company *company = &plan->people->companies[person->companies[i]];
        for (uint32_t k = 0; k < company->count && company->count <= MOST_MATES_SUSPECTED; k++)
            add(self, plan->cell_of[company->members[k]]);
    }
}

/* The cells after this one, by this step, that are in a run with it. */
static void add_run(suspect_list *self, const board_run *run, uint32_t cell, int32_t step) {
    const colour_board *board = &self->plan->board;
    uint32_t length = run_beyond(board, run, cell, step, run->group[board->paint[cell]]);
    for (uint32_t i = 1; i <= length; i++)
        add(self, cell + i * step);
}

static void add_runs(suspect_list *self, uint32_t cell) {
    const colour_board *board = &self->plan->board;
    for (const board_run *run = board->runs; run < board->runs + board->run_count; run++)
        for (uint32_t way = 0; way < board->way_count; way++) {
            add_run(self, run, cell, board->ways[way]);
            add_run(self, run, cell, -board->ways[way]);
        }
}

void suspects_add_around(suspect_list *self, uint32_t cell) {
    const colour_board *board = &self->plan->board;
    add(self, cell);

    const board_link *links = board->links;
    for (const board_link *link = links; link < links + board->link_count; link++)
        if (link_forbids(board, link, board->paint[cell], board->paint[cell + link->step]))
            add(self, cell + link->step);

    if (board->run_count > 0 && board_long_runs(board, cell, board->paint[cell]) > 0)
        add_runs(self, cell);

    const colour_person *person = plan_person(self->plan, cell);
    if (person)
        add_mates(self, person);
}

uint32_t suspects_draw(suspect_list *self, bool (*has_cause)(const colour_plan *plan, uint32_t cell)) {
    colour_board *board = &self->plan->board;
    while (self->list.count > 0) {
        uint32_t index = rng_below(&board->random, self->list.count);
        uint32_t cell = self->list.cells[index];
        board->work += board->link_count;
        if (has_cause(self->plan, cell))
            return cell;
        cell_list_remove_at(&self->list, index);
    }
    return OFF_THE_BOARD;
}
