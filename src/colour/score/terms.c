#include "colour/score/terms.h"

#include <string.h>

static bool is_sharer(const colour_quota *quota) {
    return quota->shares || quota->shared;
}

static size_t count_room_tallies(const colour_problem *problem) {
    return (size_t)problem->room_count * problem->colour_count;
}

gw_status terms_open(colour_plan *plan, bool counts_splits, gw_reason *why) {
    const colour_problem *problem = plan->problem;
    for (uint32_t colour = 0; colour < problem->colour_count; colour++)
        plan->sharers += is_sharer(&problem->quotas[colour]);
    if (!plan->people)
        return GW_OK;

    plan->bunches_people = problem->filled < problem->cells - problem->filled;
    TRY_NEW(plan->breaks, plan->people->company_count, plan->memory, why);
    if (counts_splits)
        TRY_NEW(plan->in_room, count_room_tallies(problem), plan->memory, why);
    return GW_OK;
}

void terms_start(colour_plan *plan) {
    const colour_problem *problem = plan->problem;
    plan->score = (colour_score){0};
    plan->shared_cells = 0;
    plan->shared_squares = 0;
    for (uint32_t colour = 0; colour < problem->colour_count; colour++)
        plan->score.terms[TERM_COUNTS] += problem->quotas[colour].least;

    if (plan->in_room)
        memset(plan->in_room, 0, count_room_tallies(problem) * sizeof *plan->in_room);

    for (uint32_t i = 0; plan->people && i < plan->people->company_count; i++) {
        const colour_company *company = &plan->people->companies[i];
        plan->breaks[i] = company->is_together ? company->count - 1 : 0;
        plan->score.terms[TERM_COMPANY] += plan->breaks[i];
    }
}

/* The squares of some counts add up to the least that their total allows just when the counts are within 1 of each
 * other. This is half of the excess, so 3 and 1 cost 1. */
static int64_t unevenness(const colour_plan *plan) {
    int64_t level = plan->shared_cells / plan->sharers;
    int64_t above_level = plan->shared_cells % plan->sharers;
    int64_t least_squares = plan->sharers * level * level + above_level * (2 * level + 1);
    return (plan->shared_squares - least_squares) / 2;
}

static void tally_count(colour_plan *plan, colour_id colour, int sign) {
    const colour_quota *quota = &plan->problem->quotas[colour];
    int64_t *terms = plan->score.terms;

    /* With the cell itself, whether it has just come or is about to go. */
    int64_t count = plan->board.counts[colour];
    if (count <= quota->least)
        terms[TERM_COUNTS] -= sign;
    else if (count > quota->most)
        terms[TERM_COUNTS] += sign;
    if (!is_sharer(quota))
        return;

    int64_t before = unevenness(plan);
    plan->shared_cells += sign;
    plan->shared_squares += sign * (2 * count - 1);
    terms[quota->shares ? TERM_COUNTS : TERM_SHARES] += unevenness(plan) - before;
}

/* A company of n has n - 1 breaks, less one for every two of it who are side by side in a row. */
static void tally_runs(colour_plan *plan, uint32_t cell, const colour_person *person, int sign) {
    for (uint32_t i = 0; i < person->company_count; i++) {
        uint32_t company = person->companies[i];
        if (!plan->people->companies[company].is_together)
            continue;

        int joins =
            person_is_in(plan_person(plan, cell - 1), company) + person_is_in(plan_person(plan, cell + 1), company);
        plan->breaks[company] -= (uint32_t)(sign * joins);
        plan->score.terms[TERM_COMPANY] -= sign * joins;
    }
}

static void tally_room(colour_plan *plan, uint32_t cell, int sign) {
    uint32_t *count = plan_in_room(plan, cell, plan->board.paint[cell]);
    plan->score.terms[TERM_SPLITS] -= *count > 0;
    *count += (uint32_t)sign;
    plan->score.terms[TERM_SPLITS] += *count > 0;
}

void terms_tally(colour_plan *plan, uint32_t cell, int sign) {
    if (plan_is_empty(plan, cell))
        return;

    tally_count(plan, plan->board.paint[cell], sign);
    if (plan->people)
        tally_runs(plan, cell, plan_person(plan, cell), sign);
    if (plan->in_room)
        tally_room(plan, cell, sign);
}

static void charge_clashes(const colour_board *board, uint32_t cell, int sign, int64_t *terms) {
    colour_id colour = board->paint[cell];
    const board_link *links = board->links;
    for (const board_link *link = links; link < links + board->link_count; link++)
        if (link_forbids(board, link, colour, board->paint[cell + link->step]))
            terms[link->is_side ? TERM_SIDES : TERM_CLASHES] += sign;

    if (board->run_count > 0)
        terms[TERM_RUNS] += sign * (int64_t)board_long_runs(board, cell, colour);
}

static uint32_t difference(uint32_t one, uint32_t other) {
    return MAX(one, other) - MIN(one, other);
}

static uint32_t count_near_among_members(const colour_plan *plan, uint32_t cell, const colour_company *company) {
    colour_spot here = plan->desks[cell].spot;
    uint32_t near = 0;
    for (uint32_t i = 0; i < company->count; i++) {
        uint32_t other = plan->cell_of[company->members[i]];
        if (other == OFF_THE_BOARD || other == cell)
            continue;

        colour_spot there = plan->desks[other].spot;
        uint32_t steps = MAX(difference(here.row, there.row), difference(here.column, there.column));
        near += here.room == there.room && steps <= company->distance;
    }
    return near;
}

static uint32_t count_near_in_window(const colour_plan *plan, uint32_t cell, uint32_t company) {
    uint32_t distance = plan->people->companies[company].distance;
    colour_spot here = plan->desks[cell].spot;
    const colour_room *room = &plan->problem->rooms[here.room];

    uint32_t up = MIN(distance, here.row);
    uint32_t left = MIN(distance, here.column);
    uint32_t height = up + 1 + MIN(distance, room->height - 1 - here.row);
    uint32_t width = left + 1 + MIN(distance, room->width - 1 - here.column);
    uint32_t corner = cell - up * plan->board.stride - left;

    uint32_t near = 0;
    for (uint32_t row = 0; row < height; row++)
        for (uint32_t column = 0; column < width; column++) {
            uint32_t other = corner + row * plan->board.stride + column;
            near += other != cell && person_is_in(plan_person(plan, other), company);
        }
    return near;
}

uint32_t terms_looks_for(const colour_company *company) {
    uint64_t side = 2 * (uint64_t)company->distance + 1;
    return company->is_together ? 0 : (uint32_t)MIN(company->count, side * side);
}

static uint32_t count_too_near(const colour_plan *plan, uint32_t cell, const colour_person *person) {
    uint32_t near = 0;
    for (uint32_t i = 0; i < person->company_count; i++) {
        const colour_company *company = &plan->people->companies[person->companies[i]];
        if (company->is_together)
            continue;

        if (terms_looks_for(company) == company->count)
            near += count_near_among_members(plan, cell, company);
        else
            near += count_near_in_window(plan, cell, person->companies[i]);
    }
    return near;
}

static void charge_person(const colour_plan *plan, uint32_t cell, int sign, int64_t *terms) {
    const colour_person *person = plan_person(plan, cell);
    const plan_desk *desk = &plan->desks[cell];
    colour_id colour = plan->board.paint[cell];
    terms[TERM_COMPANY] += sign * (int64_t)count_too_near(plan, cell, person);

    if (!person_keeps_place(person)) {
        place_fit fit = plan_fit(plan, person, cell);
        terms[TERM_NEEDS] += sign * fit.faults;
        terms[TERM_WISHES] += sign * fit.misses_wish;
        terms[TERM_TAGS] += sign * fit.spare_tags;
    }

    if (colour_person_has_moved(person, desk->place, colour)) {
        terms[TERM_MOVES] += sign;
        terms[TERM_CHANGES] += sign * (desk->spot.room != person->earlier.room);
        terms[TERM_CHANGES] += sign * (desk->place != person->earlier.place);
        terms[TERM_CHANGES] += sign * (person->had_colour && colour != person->earlier.colour);
    }
}

/* A tagged place is meant to stay empty, and so is no part of a bunch. */
static bool can_bunch(const colour_plan *plan, uint32_t cell) {
    if (plan->bunches_people)
        return plan->desks[cell].sitter != NO_PERSON;
    return plan_is_empty(plan, cell) && !plan->people->kinds[plan->desks[cell].kind].is_tagged;
}

static void charge_bunching(const colour_plan *plan, uint32_t cell, int sign, int64_t *terms) {
    const board_link *links = plan->board.links;
    for (const board_link *link = links; link < links + plan->board.link_count; link++)
        if (link->is_side && can_bunch(plan, cell + link->step))
            terms[TERM_BUNCHING] += sign;
}

void terms_charge(const colour_plan *plan, uint32_t cell, int sign, colour_score *score) {
    bool is_filled = !plan_is_empty(plan, cell);
    if (is_filled)
        charge_clashes(&plan->board, cell, sign, score->terms);
    if (board_is_change(&plan->board, cell, plan->board.paint[cell]))
        score->terms[TERM_MOVES] += sign;
    if (!plan->people)
        return;

    colour_id pin = plan->problem->given[plan->desks[cell].place];
    if (colour_is_real(pin) && pin != plan->board.paint[cell])
        score->terms[TERM_COUNTS] += sign;

    if (is_filled)
        charge_person(plan, cell, sign, score->terms);
    if (can_bunch(plan, cell))
        charge_bunching(plan, cell, sign, score->terms);
}

colour_score terms_of_cell(const colour_plan *plan, uint32_t cell) {
    colour_score own = {0};
    terms_charge(plan, cell, 1, &own);

    const colour_person *person = plan_person(plan, cell);
    for (uint32_t i = 0; person && i < person->company_count; i++)
        own.terms[TERM_COMPANY] += plan->breaks[person->companies[i]];
    return own;
}

bool terms_cell_has_fault(const colour_plan *plan, uint32_t cell) {
    colour_score own = terms_of_cell(plan, cell);
    return score_faults(&own) > 0;
}

bool terms_colour_is_in_excess(const colour_plan *plan, colour_id colour) {
    const colour_quota *quotas = plan->problem->quotas;
    const uint32_t *counts = plan->board.counts;
    if (counts[colour] > quotas[colour].most)
        return true;
    if (counts[colour] <= quotas[colour].least)
        return false;

    for (uint32_t other = 0; other < plan->problem->colour_count; other++) {
        bool both_share = is_sharer(&quotas[colour]) && is_sharer(&quotas[other]);
        if (counts[other] < quotas[other].least || (both_share && counts[other] + 1 < counts[colour]))
            return true;
    }
    return false;
}
