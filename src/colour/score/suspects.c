#include "colour/score/suspects.h"

/* The members of a larger company would cost more to list than they are worth. */
enum { MOST_MATES_SUSPECTED = 32 };

gw_status suspects_open(suspect_list *self, colour_plan *plan, gw_reason *why) {
    *self = (suspect_list){.plan = plan};
    TRY_NEW(self->cells, plan->cell_count, plan->memory, why);
    TRY_NEW(self->is_listed, plan->board.size, plan->memory, why);
    return GW_OK;
}

void suspects_clear(suspect_list *self) {
    while (self->count > 0)
        self->is_listed[self->cells[--self->count]] = false;
}

static void add(suspect_list *self, uint32_t cell) {
    if (self->is_listed[cell] || !plan_can_change(self->plan, cell))
        return;

    self->is_listed[cell] = true;
    self->cells[self->count++] = cell;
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

void suspects_add_around(suspect_list *self, uint32_t cell) {
    const colour_board *board = &self->plan->board;
    add(self, cell);

    const board_link *links = board_links(board, cell);
    for (const board_link *link = links; link < links + board->link_count; link++)
        if (link_forbids(board, link, board->paint[cell], board->paint[cell + link->step]))
            add(self, cell + link->step);

    const colour_person *person = plan_person(self->plan, cell);
    if (person)
        add_mates(self, person);
}

uint32_t suspects_draw(suspect_list *self, bool (*has_cause)(const colour_plan *plan, uint32_t cell)) {
    colour_board *board = &self->plan->board;
    while (self->count > 0) {
        uint32_t index = rng_below(&board->random, self->count);
        uint32_t cell = self->cells[index];
        board->work += board->link_count;
        if (has_cause(self->plan, cell))
            return cell;

        self->is_listed[cell] = false;
        self->cells[index] = self->cells[--self->count];
    }
    return OFF_THE_BOARD;
}
