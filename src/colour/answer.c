#include "colour/answer.h"

#include <string.h>

gw_status colour_answer_open(colour_answer *self, colour_problem *problem, pool *owner, gw_reason *why) {
    assert(self->problem == problem);
    TRY(colour_problem_draw(problem, owner, why));
    if (!self->cells)
        TRY_NEW(self->cells, problem->area, owner, why);
    return GW_OK;
}

gw_status colour_answer_generate(colour_answer *self, span_maker *make, void *maker, pool *owner, gw_reason *why) {
    const colour_room *room = self->problem->rooms;
    assert(self->problem->room_count == 1);

    grid_rows *letters;
    TRY_NEW(letters, 1, owner, why);
    *letters = (grid_rows){
        .height = room->height,
        .width = room->width,
        .span_width = COLOUR_SPAN_WIDTH,
        .make = make,
        .maker = maker,
    };
    TRY(rows_start_generating(letters, owner, why));

    self->letters = letters;
    self->exists = true;
    return GW_OK;
}

void colour_answer_hold(colour_answer *self) {
    assert(self->letters && self->cells);
    for (uint32_t place = 0; place < self->problem->area; place++)
        self->cells[place] = colour_generated_at(self, place);
    self->letters = NULL;
}

colour_id colour_generated_at(const colour_answer *self, uint32_t place) {
    const colour_problem *problem = self->problem;

    /* Pins are known without the rows, so a reader who goes down each column in turn has no span made twice. */
    colour_id given = colour_given_at(problem, place);
    if (colour_is_real(given) || given == COLOUR_NO_CELL)
        return given;

    uint32_t width = problem->rooms->width;
    unsigned colour = (unsigned)(*rows_from(self->letters, place / width, place % width) - 'A');
    return colour < problem->colour_count ? (colour_id)colour : COLOUR_EMPTY;
}

void colour_answer_tally(const colour_answer *self, uint32_t counts[COLOUR_MOST_COLOURS]) {
    memset(counts, 0, COLOUR_MOST_COLOURS * sizeof *counts);
    if (!self->exists)
        return;

    for (uint32_t place = 0; place < self->problem->area; place++) {
        colour_id colour = colour_answer_at(self, place);
        if (colour_is_real(colour))
            counts[colour]++;
    }
}
