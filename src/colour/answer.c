#include "colour/answer.h"

#include <string.h>

#include "colour/people.h"

gw_status colour_answer_open(colour_answer *self, colour_problem *problem, pool *owner, gw_reason *why) {
    assert(self->problem == problem);
    TRY(colour_problem_draw(problem, owner, why));
    return colour_answer_make_space(self, owner, why);
}

gw_status colour_answer_make_space(colour_answer *self, pool *owner, gw_reason *why) {
    const colour_problem *problem = self->problem;
    assert(problem->given);
    if (!self->cells)
        TRY_NEW(self->cells, problem->area, owner, why);
    if (!problem->people || self->placed)
        return GW_OK;

    TRY_NEW(self->sitters, problem->area, owner, why);
    TRY_NEW(self->placed, problem->people->count, owner, why);
    colour_answer_clear(self);
    return GW_OK;
}

void colour_answer_clear(colour_answer *self) {
    const colour_problem *problem = self->problem;
    for (uint32_t place = 0; place < problem->area; place++) {
        self->cells[place] = problem->given[place] == COLOUR_NO_CELL ? COLOUR_NO_CELL : COLOUR_EMPTY;
        self->sitters[place] = NO_PERSON;
    }

    for (size_t person = 0; person < problem->people->count; person++)
        self->placed[person] = NOWHERE;
}

void colour_answer_seat(colour_answer *self, uint32_t person, uint32_t place, colour_id colour) {
    assert(self->placed[person].place == NO_PLACE && self->cells[place] == COLOUR_EMPTY);
    self->placed[person] = (colour_placement){colour_spot_of(self->problem, place).room, place, colour};
    self->sitters[place] = person;
    self->cells[place] = colour;
}

void colour_answer_take(colour_answer *self, const colour_answer *other) {
    const colour_problem *problem = self->problem;
    assert(problem->area == other->problem->area);
    for (uint32_t place = 0; place < problem->area; place++) {
        colour_id colour = other->cells[place];
        if (!colour_is_real(colour))
            colour = problem->given[place] == COLOUR_NO_CELL ? COLOUR_NO_CELL : COLOUR_EMPTY;
        self->cells[place] = colour;
    }

    if (problem->people) {
        memcpy(self->placed, other->placed, problem->people->count * sizeof *self->placed);
        memcpy(self->sitters, other->sitters, problem->area * sizeof *self->sitters);
    }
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

uint32_t colour_count_changes(const colour_answer *answer) {
    uint32_t changes = 0;
    for (uint32_t place = 0; place < answer->problem->area; place++)
        changes += colour_is_change(answer->problem, place, answer->cells[place]);
    return changes;
}
