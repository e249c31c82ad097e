/* A place has at most one person, a colour has its quota, and a block of places that are all near each other has a
 * colour at most once. The blocks are what make the program tight. By pairs of neighbours alone, a course could have
 * half of every desk under `diagonals`; by blocks of 2 x 2, it has a quarter. People kept apart have blocks too.
 *
 * For people kept together, a member who is in a place has a mate beside it. Rows can only add, so that takes two of
 * them, and a column that means "the member is not here":
 *
 *     here + not here <= 1        not here + mate on the left + mate on the right >= 1
 *
 * The rows ask less than the rules in three ways: a party of four may sit as two pairs, equal shares are held only to
 * their quotas, and a run of one colour may be of any length. */
#include "colour/people/fractions/rows.h"

#include <string.h>

/* The two rows of a member and a place. */
enum { ROW_HERE, ROW_MATE, ROWS_A_MEMBER };

enum { MOST_IN_A_MATE_ROW = 3 };

static uint64_t count_company_rows(const colour_problem *problem, const colour_company *company) {
    return (uint64_t)problem->area * (company->is_together ? (uint64_t)company->count * ROWS_A_MEMBER : 1);
}

uint64_t rule_rows_count(const colour_problem *problem, const bool *is_minded) {
    uint64_t rows_a_shape = (uint64_t)problem->area * problem->colour_count;
    uint64_t count = problem->area + problem->colour_count + rows_a_shape * problem->rule_count * REACH_MOST_BLOCKS;

    for (uint32_t i = 0; i < problem->people->company_count; i++)
        if (is_minded[i])
            count += count_company_rows(problem, &problem->people->companies[i]);
    return count;
}

static gw_status add_places_and_quotas(rule_rows *self, gw_reason *why) {
    const colour_problem *problem = self->problem;
    for (uint32_t place = 0; place < problem->area; place++) {
        bool must_be_filled = colour_is_real(problem->given[place]) || problem->given[place] == COLOUR_SOME;
        TRY(linear_add_rows(self->program, 1, must_be_filled, 1, why));
    }

    /* A group has its number as soon as its people are seated. */
    if (problem->people->are_grouped)
        return GW_OK;

    for (const colour_quota *quota = problem->quotas; quota < problem->quotas + problem->colour_count; quota++)
        TRY(linear_add_rows(self->program, 1, quota->least, quota->most, why));
    return GW_OK;
}

/* Does a later rule forbid all that this one does? */
static bool is_outdone(const colour_problem *problem, const colour_rule *rule) {
    for (const colour_rule *later = rule + 1; later < problem->rules + problem->rule_count; later++)
        if (reach_contains(later->reach, rule->reach) &&
            memcmp(later->group, rule->group, problem->colour_count * sizeof *rule->group) == 0)
            return true;
    return false;
}

static gw_status add_rule(rule_rows *self, const colour_rule *rule, gw_reason *why) {
    reach_block shapes[REACH_MOST_BLOCKS];
    unsigned shape_count = reach_blocks(rule->reach, shapes);

    for (const reach_block *shape = shapes; shape < shapes + shape_count; shape++) {
        if (shape->height == 1 && shape->width == 1)
            continue;

        self->blocks[self->block_count++] = (block_rows){rule, *shape, self->program->row_count};
        TRY(linear_add_rows(self->program, self->problem->area * self->problem->colour_count, 0, 1, why));
    }
    return GW_OK;
}

static gw_status add_member_and_place(linear_program *program, gw_reason *why) {
    uint32_t first = program->row_count;
    TRY(linear_add_rows(program, 1, 0, 1, why));
    TRY(linear_add_rows(program, 1, 1, MOST_IN_A_MATE_ROW, why));

    TRY(linear_add_column(program, 0, why));
    TRY(linear_add_entry(program, first + ROW_HERE, why));
    return linear_add_entry(program, first + ROW_MATE, why);
}

static gw_status add_company(rule_rows *self, const colour_company *company, gw_reason *why) {
    uint32_t count = (uint32_t)count_company_rows(self->problem, company);
    if (!company->is_together)
        return linear_add_rows(self->program, count, 0, 1, why);

    for (uint32_t added = 0; added < count; added += ROWS_A_MEMBER)
        TRY(add_member_and_place(self->program, why));
    return GW_OK;
}

gw_status rule_rows_add(rule_rows *self, linear_program *program, const colour_problem *problem, const bool *is_minded,
                        gw_reason *why) {
    assert(program->row_count == 0 && rule_rows_count(problem, is_minded) <= UINT32_MAX);
    const colour_people *people = problem->people;
    *self = (rule_rows){.program = program, .problem = problem, .is_minded = is_minded};
    TRY(add_places_and_quotas(self, why));

    for (const colour_rule *rule = problem->rules; rule < problem->rules + problem->rule_count; rule++)
        if (!is_outdone(problem, rule))
            TRY(add_rule(self, rule, why));

    self->lasting_rows = program->row_count;
    TRY_NEW(self->company_firsts, people->company_count, program->memory, why);
    for (uint32_t i = 0; i < people->company_count; i++) {
        self->company_firsts[i] = program->row_count;
        if (is_minded[i])
            TRY(add_company(self, &people->companies[i], why));
    }
    return GW_OK;
}

typedef struct start_range {
    uint32_t first, last;
} start_range;

/* Along one side of a room: where a block may start, so as to cover this position and not to stick out. */
static start_range starts_covering(uint32_t position, uint32_t block_length, uint32_t room_length) {
    uint32_t length = MIN(block_length, room_length);
    return (start_range){position + 1 - MIN(length, position + 1), MIN(position, room_length - length)};
}

/* The row of the block whose top left is place p is `first + p * stride`. */
static gw_status enter_in_blocks(const rule_rows *self, uint32_t place, reach_block shape, uint32_t first,
                                 uint32_t stride, gw_reason *why) {
    colour_spot spot = colour_spot_of(self->problem, place);
    const colour_room *room = &self->problem->rooms[spot.room];
    start_range tops = starts_covering(spot.row, shape.height, room->height);
    start_range lefts = starts_covering(spot.column, shape.width, room->width);

    for (uint32_t top = tops.first; top <= tops.last; top++)
        for (uint32_t left = lefts.first; left <= lefts.last; left++)
            TRY(linear_add_entry(self->program, first + colour_place_at(room, top, left) * stride, why));
    return GW_OK;
}

static gw_status enter_in_party(const rule_rows *self, uint32_t index, uint32_t person, uint32_t place,
                                gw_reason *why) {
    const colour_problem *problem = self->problem;
    const colour_company *party = &problem->people->companies[index];
    colour_spot spot = colour_spot_of(problem, place);

    for (uint32_t i = 0; i < party->count; i++) {
        uint32_t first = self->company_firsts[index] + (i * problem->area + place) * ROWS_A_MEMBER;
        if (party->members[i] == person) {
            TRY(linear_add_entry(self->program, first + ROW_HERE, why));
            continue;
        }

        if (spot.column > 0)
            TRY(linear_add_entry(self->program, first - ROWS_A_MEMBER + ROW_MATE, why));
        if (spot.column + 1 < problem->rooms[spot.room].width)
            TRY(linear_add_entry(self->program, first + ROWS_A_MEMBER + ROW_MATE, why));
    }
    return GW_OK;
}

static gw_status enter_in_company(const rule_rows *self, uint32_t index, uint32_t person, uint32_t place,
                                  gw_reason *why) {
    const colour_company *company = &self->problem->people->companies[index];
    if (company->is_together)
        return enter_in_party(self, index, person, place, why);

    uint32_t side = MIN(company->distance, self->problem->area) + 1;
    return enter_in_blocks(self, place, (reach_block){side, side}, self->company_firsts[index], 1, why);
}

gw_status rule_rows_enter(const rule_rows *self, uint32_t person, uint32_t place, colour_id colour, gw_reason *why) {
    const colour_problem *problem = self->problem;
    TRY(linear_add_entry(self->program, place, why));
    if (!problem->people->are_grouped)
        TRY(linear_add_entry(self->program, problem->area + colour, why));

    for (const block_rows *blocks = self->blocks; blocks < self->blocks + self->block_count; blocks++) {
        uint16_t group = blocks->rule->group[colour];
        assert(group == COLOUR_NO_GROUP || group < problem->colour_count);
        if (group != COLOUR_NO_GROUP)
            TRY(enter_in_blocks(self, place, blocks->shape, blocks->first + group, problem->colour_count, why));
    }

    const colour_person *who = &problem->people->persons[person];
    for (uint32_t i = 0; i < who->company_count; i++)
        if (self->is_minded[who->companies[i]])
            TRY(enter_in_company(self, who->companies[i], person, place, why));
    return GW_OK;
}
