/* The grid's formula says which colour is where. This adds a variable for each class of people and each place that
 * suits it. A place is empty or has one class, and a class has as many places as people.
 *
 * Counting is the costly part, so the commonest ask is left out of it. Its people, the fillers, share one variable for
 * each place, and take whatever filled places the others leave. The grid's own counts see to it that those are right.
 */
#include "colour/people/clauses.h"

#include <stdlib.h>

#include "base/order.h"
#include "colour/people/company_clauses.h"

enum { MOST_CLAUSES = 20000000 };

/* The clauses that a member of a list costs, in "at most one of these". */
enum { CLAUSES_A_CHOICE = 4 };

static int compare_classes(const colour_person *one, const colour_person *other) {
    if (one->ask != other->ask)
        return compare_numbers(one->ask, other->ask);
    if (one->asked.colour != other->asked.colour)
        return compare_numbers(one->asked.colour, other->asked.colour);

    for (uint32_t i = 0; i < MIN(one->company_count, other->company_count); i++)
        if (one->companies[i] != other->companies[i])
            return compare_numbers(one->companies[i], other->companies[i]);
    return compare_numbers(one->company_count, other->company_count);
}

static int by_class(const void *one, const void *other) {
    const colour_person *a = *(const colour_person *const *)one;
    const colour_person *b = *(const colour_person *const *)other;
    int order = compare_classes(a, b);
    return order ? order : (a > b) - (a < b);
}

static uint32_t number_of(const people_formula *self, const colour_person *person) {
    return (uint32_t)(person - self->seater->people->persons);
}

static gw_status make_classes(people_formula *self, gw_reason *why) {
    const colour_people *people = self->seater->people;
    const uint32_t *kind_starts = self->seater->plan.kind_starts;
    const colour_person **order;
    TRY_NEW(order, people->count, &self->memory, why);
    TRY_NEW(self->classes, people->count, &self->memory, why);
    TRY_NEW(self->class_of, people->count, &self->memory, why);

    size_t count = 0;
    for (const colour_person *person = people->persons; person < people->persons + people->count; person++)
        if (!person_keeps_place(person))
            order[count++] = person;
    qsort(order, count, sizeof *order, by_class);

    for (size_t i = 0; i < count; i++) {
        const colour_ask *ask = &people->asks[order[i]->ask];
        if (i == 0 || compare_classes(order[i - 1], order[i]) != 0)
            self->classes[self->class_count++] = (people_class){
                .members = &order[i],
                .first_cell = kind_starts[ask->first_kind],
                .end_cell = kind_starts[ask->end_kind],
            };

        self->classes[self->class_count - 1].count++;
        self->class_of[number_of(self, order[i])] = self->class_count - 1;
    }
    return GW_OK;
}

static bool could_fill(const colour_people *people, const colour_person *person) {
    return person->company_count == 0 && (people->are_grouped || !colour_is_real(person->asked.colour));
}

static gw_status choose_fillers(people_formula *self, gw_reason *why) {
    const colour_people *people = self->seater->people;
    people_class *end = self->classes + self->class_count;
    uint32_t *sizes;
    TRY_NEW(sizes, people->ask_count, &self->memory, why);

    uint32_t commonest = 0;
    for (const people_class *peers = self->classes; peers < end; peers++) {
        uint32_t ask = (*peers->members)->ask;
        sizes[ask] += could_fill(people, *peers->members) ? peers->count : 0;
        if (sizes[ask] > sizes[commonest])
            commonest = ask;
    }

    for (people_class *peers = self->classes; peers < end; peers++)
        peers->is_filler = (*peers->members)->ask == commonest && could_fill(people, *peers->members);
    return GW_OK;
}

static bool is_worth_building(const people_formula *self) {
    const colour_people *people = self->seater->people;
    uint64_t cells = self->seater->problem->cells;
    uint64_t clauses = self->class_count * cells;

    for (const people_class *peers = self->classes; peers < self->classes + self->class_count; peers++)
        if (!peers->is_filler)
            clauses += (uint64_t)(peers->end_cell - peers->first_cell) * (CLAUSES_A_CHOICE + 2 * peers->count);

    for (const colour_company *company = people->companies; company < people->companies + people->company_count;
         company++) {
        uint64_t side = company->distance + 1;
        clauses += cells * (company->is_together ? company->count : CLAUSES_A_CHOICE * MIN(side * side, cells));
    }
    return clauses < MOST_CLAUSES;
}

static int colour_literal(const people_formula *self, uint32_t cell, colour_id colour) {
    return *formula_literal(&self->grid, &self->seater->plan.board, cell, colour);
}

static int add_class_in_cell(people_formula *self, const people_class *peers, uint32_t cell) {
    const colour_plan *plan = &self->seater->plan;
    const colour_person *member = *peers->members;
    if (plan->people->keepers[plan->desks[cell].place] != NO_PERSON || plan_fit(plan, member, cell).faults > 0)
        return NO_LITERAL;
    if (peers->is_filler || !colour_is_real(member->asked.colour))
        return sat_variables(self->grid.solver, 1);

    int has_colour = colour_literal(self, cell, member->asked.colour);
    if (has_colour == NO_LITERAL)
        return NO_LITERAL;

    int is_there = sat_variables(self->grid.solver, 1);
    SAT_CLAUSE(self->grid.solver, -is_there, has_colour);
    return is_there;
}

static gw_status add_classes(people_formula *self, int *list, gw_reason *why) {
    int *fillers = NULL;
    for (people_class *peers = self->classes; peers < self->classes + self->class_count; peers++) {
        if (peers->is_filler && fillers) {
            peers->literals = fillers;
            continue;
        }

        size_t count = 0;
        TRY_NEW(peers->literals, peers->end_cell - peers->first_cell, &self->memory, why);
        for (uint32_t i = peers->first_cell; i < peers->end_cell; i++) {
            int is_there = add_class_in_cell(self, peers, self->seater->plan.cells[i]);
            peers->literals[i - peers->first_cell] = is_there;
            if (is_there != NO_LITERAL)
                list[count++] = is_there;
        }

        if (peers->is_filler)
            fillers = peers->literals;
        else
            sat_count_between(self->grid.solver, list, count, peers->count, peers->count);
    }
    return GW_OK;
}

static void add_one_claim(people_formula *self, uint32_t cell, int *list) {
    const colour_board *board = &self->seater->plan.board;
    size_t count = 0;
    if (board_has_spare(board) && colour_literal(self, cell, board->spare) != NO_LITERAL)
        list[count++] = colour_literal(self, cell, board->spare);

    bool has_fillers = false;
    for (const people_class *peers = self->classes; peers < self->classes + self->class_count; peers++) {
        int is_there = class_literal(self, peers, cell);
        if (is_there != NO_LITERAL && !(peers->is_filler && has_fillers))
            list[count++] = is_there;
        has_fillers |= peers->is_filler;
    }
    sat_count_between(self->grid.solver, list, count, 1, 1);
}

static int add_stay(people_formula *self, uint32_t index) {
    const colour_problem *problem = self->seater->problem;
    const colour_person *person = &problem->people->persons[index];
    if (!person_could_stay(problem, problem->given, index))
        return NO_LITERAL;

    uint32_t home = self->seater->plan.home_of[index];
    colour_id colour = person_staying_colour(person);
    int has_colour = colour_is_real(colour) ? colour_literal(self, home, colour) : self->truth;
    int is_there = self->truth;
    if (!person_keeps_place(person))
        is_there = class_literal(self, &self->classes[self->class_of[index]], home);
    if (has_colour == NO_LITERAL || is_there == NO_LITERAL)
        return NO_LITERAL;

    int stays = sat_variables(self->grid.solver, 1);
    SAT_CLAUSE(self->grid.solver, -stays, has_colour);
    SAT_CLAUSE(self->grid.solver, -stays, is_there);
    return stays;
}

static gw_status add_people(people_formula *self, gw_reason *why) {
    const colour_plan *plan = &self->seater->plan;
    const colour_people *people = plan->people;
    self->truth = sat_variables(self->grid.solver, 1);
    SAT_CLAUSE(self->grid.solver, self->truth);

    TRY_NEW(self->cell_index, plan->board.size, &self->memory, why);
    for (uint32_t i = 0; i < plan->cell_count; i++)
        self->cell_index[plan->cells[i]] = i;

    /* It may hold a class's cells, or a cell's classes and one more. */
    int *list;
    TRY_NEW(list, plan->cell_count + 1, &self->memory, why);
    TRY(add_classes(self, list, why));
    for (uint32_t i = 0; i < plan->cell_count; i++)
        if (people->keepers[plan->desks[plan->cells[i]].place] == NO_PERSON)
            add_one_claim(self, plan->cells[i], list);

    TRY_NEW(self->stays, people->count, &self->memory, why);
    for (uint32_t person = 0; person < people->count; person++)
        self->stays[person] = add_stay(self, person);
    return people_formula_add_companies(self, why);
}

gw_status people_formula_build(people_formula *self, seater *owner, bool *fits, gw_reason *why) {
    *self = (people_formula){.seater = owner, .memory.budget = owner->limits};
    colour_board *board = &owner->plan.board;
    board_clear(board);
    TRY(make_classes(self, why));
    TRY(choose_fillers(self, why));

    *fits = formula_fits(board) && is_worth_building(self);
    if (!*fits)
        return GW_OK;

    TRY(formula_build(&self->grid, board, &self->memory, why));
    return add_people(self, why);
}

void people_formula_free(people_formula *self) {
    sat_free(self->grid.solver);
    pool_free(&self->memory);
    *self = (people_formula){0};
}

static void prefer(const people_formula *self, int literal, bool is_true) {
    if (literal != NO_LITERAL)
        sat_prefer(self->grid.solver, is_true ? literal : -literal);
}

void people_formula_prefer(const people_formula *self, const colour_answer *answer) {
    const colour_plan *plan = &self->seater->plan;
    for (uint32_t i = 0; i < plan->cell_count; i++) {
        uint32_t cell = plan->cells[i];
        colour_id shown = answer->cells[plan->desks[cell].place];
        for (colour_id colour = 0; colour < plan->board.colours; colour++)
            prefer(self, colour_literal(self, cell, colour),
                   colour == (colour_is_real(shown) ? shown : plan->board.spare));
        for (uint32_t peers = 0; peers < self->class_count; peers++)
            prefer(self, class_literal(self, &self->classes[peers], cell), false);
    }

    for (uint32_t index = 0; index < plan->people->count; index++) {
        const colour_person *person = &plan->people->persons[index];
        uint32_t cell = board_cell_of(&plan->board, answer->placed[index].place);
        prefer(self, self->stays[index], true);
        if (!person_keeps_place(person))
            prefer(self, class_literal(self, &self->classes[self->class_of[index]], cell), true);
    }
}

static bool is_true(const people_formula *self, int literal) {
    return literal != NO_LITERAL && sat_is_true(self->grid.solver, literal);
}

static void seat_in(const people_formula *self, uint32_t person, uint32_t cell) {
    const colour_plan *plan = &self->seater->plan;
    colour_answer_seat(&self->seater->dealt, person, plan->desks[cell].place, plan->board.paint[cell]);
}

static bool is_left_for(const people_formula *self, const people_class *peers, uint32_t cell) {
    const colour_plan *plan = &self->seater->plan;
    colour_id colour = (*peers->members)->asked.colour;
    if (colour_is_real(colour) && plan->board.paint[cell] != colour)
        return false;
    return self->seater->dealt.sitters[plan->desks[cell].place] == NO_PERSON &&
           is_true(self, class_literal(self, peers, cell));
}

static void seat_class(const people_formula *self, const people_class *peers) {
    const uint32_t *cells = self->seater->plan.cells;
    uint32_t next = peers->first_cell;

    for (uint32_t i = 0; i < peers->count; i++) {
        uint32_t person = number_of(self, peers->members[i]);
        if (self->seater->dealt.placed[person].place != NO_PLACE)
            continue;

        while (next < peers->end_cell && !is_left_for(self, peers, cells[next]))
            next++;
        assert(next < peers->end_cell);
        seat_in(self, person, cells[next]);
    }
}

gw_status people_formula_take(const people_formula *self, gw_reason *why) {
    colour_plan *plan = &self->seater->plan;
    formula_paint(&self->grid, &plan->board);
    colour_answer_clear(&self->seater->dealt);

    for (uint32_t index = 0; index < plan->people->count; index++) {
        const colour_person *person = &plan->people->persons[index];
        if (person_keeps_place(person))
            seat_in(self, index, board_cell_of(&plan->board, person->asked.place));
        else if (is_true(self, self->stays[index]))
            seat_in(self, index, plan->home_of[index]);
    }

    for (uint32_t peers = 0; peers < self->class_count; peers++)
        seat_class(self, &self->classes[peers]);
    return plan_load(plan, &self->seater->dealt, why);
}
