/* A company gets a literal for each cell, "one of them is here", which is true in just as many cells as it has people.
 * To be apart, it has at most one in each square window whose cells are all near each other. To be together, it has
 * all the cells of some run of its own length. */
#include "colour/people/company_clauses.h"

typedef struct company_builder {
    people_formula *formula;
    const colour_plan *plan;
    sat *solver;

    const people_class **classes; /* those of the company's members, each once */
    uint32_t class_count;
    uint32_t *last_company; /* for each class: the last company that listed it, plus 1 */

    int *is_here; /* by cell; NO_LITERAL in margins too */
    int *starts;  /* by cell: "their run starts here", or NO_LITERAL */
    int *list;
} company_builder;

static void list_classes(company_builder *self, uint32_t index) {
    const colour_people *people = self->plan->people;
    const colour_company *company = &people->companies[index];
    self->class_count = 0;

    for (uint32_t i = 0; i < company->count; i++) {
        uint32_t peers = self->formula->class_of[company->members[i]];
        if (person_keeps_place(&people->persons[company->members[i]]) || self->last_company[peers] == index + 1)
            continue;

        self->last_company[peers] = index + 1;
        self->classes[self->class_count++] = &self->formula->classes[peers];
    }
}

static int add_is_here(company_builder *self, uint32_t company, uint32_t cell) {
    const colour_people *people = self->plan->people;
    uint32_t keeper = people->keepers[self->plan->desks[cell].place];
    if (keeper != NO_PERSON)
        return person_is_in(&people->persons[keeper], company) ? self->formula->truth : NO_LITERAL;

    size_t count = 0;
    for (uint32_t i = 0; i < self->class_count; i++) {
        int literal = class_literal(self->formula, self->classes[i], cell);
        if (literal != NO_LITERAL)
            self->list[count++] = literal;
    }
    return count > 0 ? sat_any_of(self->solver, self->list, count) : NO_LITERAL;
}

static void add_window(company_builder *self, uint32_t corner, uint32_t height, uint32_t width) {
    size_t count = 0;
    for (uint32_t row = 0; row < height; row++)
        for (uint32_t column = 0; column < width; column++) {
            int literal = self->is_here[corner + row * self->plan->board.stride + column];
            if (literal != NO_LITERAL)
                self->list[count++] = literal;
        }
    sat_at_most_one(self->solver, self->list, count);
}

static void keep_apart(company_builder *self, uint32_t distance) {
    const colour_board *board = &self->plan->board;
    for (uint32_t index = 0; index < board->problem->room_count; index++) {
        const colour_room *room = &board->problem->rooms[index];
        uint32_t height = MIN(distance + 1, room->height);
        uint32_t width = MIN(distance + 1, room->width);

        for (uint32_t row = 0; row + height <= room->height && !sat_failed(self->solver); row++)
            for (uint32_t column = 0; column + width <= room->width; column++)
                add_window(self, board->room_first[index] + row * board->stride + column, height, width);
    }
}

static int add_start(company_builder *self, uint32_t cell, uint32_t length) {
    for (uint32_t i = 0; i < length; i++)
        if (self->is_here[cell + i] == NO_LITERAL)
            return NO_LITERAL;

    int starts = sat_variables(self->solver, 1);
    for (uint32_t i = 0; i < length; i++)
        SAT_CLAUSE(self->solver, -starts, self->is_here[cell + i]);
    return starts;
}

/* Whoever is somewhere is in a run, and there are only enough of them for one. */
static void keep_together(company_builder *self, uint32_t length) {
    const colour_plan *plan = self->plan;
    for (uint32_t i = 0; i < plan->cell_count; i++)
        self->starts[plan->cells[i]] = add_start(self, plan->cells[i], length);

    for (uint32_t i = 0; i < plan->cell_count; i++) {
        uint32_t cell = plan->cells[i];
        if (self->is_here[cell] == NO_LITERAL)
            continue;

        size_t count = 0;
        self->list[count++] = -self->is_here[cell];
        for (uint32_t back = 0; back < length && self->is_here[cell - back] != NO_LITERAL; back++)
            if (self->starts[cell - back] != NO_LITERAL)
                self->list[count++] = self->starts[cell - back];
        sat_clause(self->solver, self->list, count);
    }
}

gw_status people_formula_add_companies(people_formula *formula, gw_reason *why) {
    const colour_plan *plan = &formula->seater->plan;
    company_builder self = {.formula = formula, .plan = plan, .solver = formula->grid.solver};
    TRY_NEW(self.classes, formula->class_count, &formula->memory, why);
    TRY_NEW(self.last_company, formula->class_count, &formula->memory, why);
    TRY_NEW(self.is_here, plan->board.size, &formula->memory, why);
    TRY_NEW(self.starts, plan->board.size, &formula->memory, why);
    TRY_NEW(self.list, plan->cell_count + 1, &formula->memory, why);

    for (uint32_t index = 0; index < plan->people->company_count && !sat_failed(self.solver); index++) {
        const colour_company *company = &plan->people->companies[index];
        list_classes(&self, index);
        for (uint32_t i = 0; i < plan->cell_count; i++)
            self.is_here[plan->cells[i]] = add_is_here(&self, index, plan->cells[i]);

        if (company->is_together)
            keep_together(&self, company->count);
        else
            keep_apart(&self, company->distance);
    }
    return GW_OK;
}
