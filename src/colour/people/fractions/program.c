/* People who have the same colour, and whom the same places suit, are a class. There is a column for each class, each
 * place that suits it, and each colour that it could have there. A row for each class says that all of it is seated. */
#include "colour/people/fractions/program.h"

#include <stdlib.h>

#include "base/order.h"
#include "colour/people/fractions/rows.h"
#include "colour/people/match.h"

/* Of rows, and of entries. */
enum { LARGEST_PROGRAM = 600000 };

/* What the people of one class have in common, and which of them this is. */
typedef struct class_member {
    uint32_t loner; /* the person, if they keep a place or are in a company that is minded; otherwise NO_PERSON */
    uint32_t needs; /* 0 for no tag and no room; otherwise 1 more than their ask */
    colour_id colour;
    uint32_t person;
} class_member;

typedef struct program_builder {
    seating_program *made;
    linear_program *linear;
    const colour_problem *problem;
    const colour_people *people;
    rule_rows rows;
    uint32_t *stayers; /* as people_find_stayers gives them */
} program_builder;

static bool is_too_large(const program_builder *self) {
    return self->linear->entry_count > LARGEST_PROGRAM;
}

static class_member class_member_of(const program_builder *self, uint32_t index) {
    const colour_person *person = &self->people->persons[index];
    bool asks_for_a_place = self->people->asks[person->ask].has_needs || person->asked.room != NO_ROOM;

    bool is_alone = person_keeps_place(person);
    for (uint32_t i = 0; i < person->company_count; i++)
        is_alone |= self->rows.is_minded[person->companies[i]];

    return (class_member){
        .loner = is_alone ? index : NO_PERSON,
        .needs = asks_for_a_place ? person->ask + 1 : 0,
        .colour = person->asked.colour,
        .person = index,
    };
}

static int compare_classes(const class_member *one, const class_member *other) {
    if (one->loner != other->loner)
        return compare_numbers(one->loner, other->loner);
    if (one->needs != other->needs)
        return compare_numbers(one->needs, other->needs);
    return compare_numbers(one->colour, other->colour);
}

static int by_class(const void *one, const void *other) {
    const class_member *a = one;
    const class_member *b = other;
    int order = compare_classes(a, b);
    return order ? order : compare_numbers(a->person, b->person);
}

static uint32_t stayer_in(const program_builder *self, const class_member *member, uint32_t place, colour_id colour) {
    uint32_t person = self->stayers[place];
    if (person == NO_PERSON || colour_person_has_moved(&self->people->persons[person], place, colour))
        return NO_PERSON;

    class_member sitter = class_member_of(self, person);
    return compare_classes(&sitter, member) == 0 ? person : NO_PERSON;
}

/* The class's row is the one that was added last. */
static gw_status add_seat(program_builder *self, const class_member *member, uint32_t place, colour_id colour,
                          gw_reason *why) {
    seating_program *made = self->made;
    linear_program *linear = self->linear;
    fraction_seat seat = {place, colour, member->loner, stayer_in(self, member, place, colour)};
    TRY_GROW(made->seats, made->seat_capacity, linear->column_count + 1, linear->memory, why);
    made->seats[linear->column_count] = seat;

    TRY(linear_add_column(linear, seat.stayer != NO_PERSON, why));
    TRY(linear_add_entry(linear, linear->row_count - 1, why));
    return rule_rows_enter(&self->rows, member->person, place, colour, why);
}

static bool suits(const program_builder *self, const colour_person *person, uint32_t place) {
    if (person_keeps_place(person))
        return place == person->asked.place;
    if (self->problem->given[place] == COLOUR_NO_CELL || self->people->keepers[place] != NO_PERSON)
        return false;
    return person_fit(self->people, person, place).faults == 0;
}

static gw_status add_class(program_builder *self, const class_member *member, uint32_t size, gw_reason *why) {
    const colour_problem *problem = self->problem;
    TRY(linear_add_rows(self->linear, 1, size, size, why));

    for (uint32_t place = 0; place < problem->area; place++) {
        if (!suits(self, &self->people->persons[member->person], place))
            continue;

        for (colour_id colour = 0; colour < (colour_id)problem->colour_count && !is_too_large(self); colour++)
            if (colours_agree(member->colour, colour) && colours_agree(problem->given[place], colour))
                TRY(add_seat(self, member, place, colour, why));
    }
    return budget_poll(self->linear->memory->budget, why);
}

static gw_status add_classes(program_builder *self, gw_reason *why) {
    uint32_t count = (uint32_t)self->people->count;
    class_member *members;
    TRY_NEW(members, count, self->linear->memory, why);
    for (uint32_t person = 0; person < count; person++)
        members[person] = class_member_of(self, person);
    qsort(members, count, sizeof *members, by_class);

    uint32_t first = 0;
    for (uint32_t end = 1; end <= count && !is_too_large(self); end++)
        if (end == count || compare_classes(&members[first], &members[end]) != 0) {
            TRY(add_class(self, &members[first], end - first, why));
            first = end;
        }
    return GW_OK;
}

gw_status seating_program_build(seating_program *self, const colour_problem *problem, const bool *is_minded,
                                pool *memory, bool *fits, gw_reason *why) {
    *self = (seating_program){.linear.memory = memory};
    *fits = rule_rows_count(problem, is_minded) <= LARGEST_PROGRAM;
    if (!*fits)
        return GW_OK;

    program_builder builder = {.made = self, .linear = &self->linear, .problem = problem, .people = problem->people};
    TRY(rule_rows_add(&builder.rows, &self->linear, problem, is_minded, why));
    self->lasting_rows = builder.rows.lasting_rows;
    self->first_seat = self->linear.column_count;

    for (size_t person = 0; person < problem->people->count; person++)
        self->seated_before += problem->people->persons[person].was_seated;

    TRY(people_find_stayers(problem, memory, &builder.stayers, why));
    TRY(add_classes(&builder, why));
    *fits = !is_too_large(&builder);
    return GW_OK;
}
