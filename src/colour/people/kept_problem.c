#include "colour/people/kept_problem.h"

#include <string.h>

gw_status kept_problem_open(kept_problem *self, const colour_problem *problem, pool *owner, gw_reason *why) {
    const colour_people *people = problem->people;
    TRY(colour_problem_copy(problem, owner, &self->problem, &self->given, why));
    TRY_NEW(self->keepers, problem->area, owner, why);
    memcpy(self->keepers, people->keepers, problem->area * sizeof *self->keepers);

    self->problem.people = &self->people;
    self->people = *people;
    self->people.keepers = self->keepers;
    TRY_NEW(self->people.persons, people->count, owner, why);
    memcpy(self->people.persons, people->persons, people->count * sizeof *people->persons);
    return GW_OK;
}

void kept_problem_keep(kept_problem *self, uint32_t person, uint32_t place, colour_id colour) {
    assert(self->keepers[place] == NO_PERSON || self->keepers[place] == person);
    colour_placement *asked = &self->people.persons[person].asked;
    self->keepers[place] = person;
    asked->place = place;

    if (colour_is_real(colour))
        asked->colour = colour;
    if (!colour_is_real(self->given[place]))
        self->given[place] = colour;
}
