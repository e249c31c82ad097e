/* The methods for a bare grid know how to pack a tight one, but know nothing of people. So each start here hands them a
 * problem in which more or less has been settled for the people beforehand, and leaves the rest to the repair. */
#include "colour/people/starts.h"

#include "colour/people/deal.h"
#include "colour/people/parties.h"
#include "colour/solve.h"

/* A room by itself is small, so it is given a few rounds in each turn. */
enum { ROUNDS_A_ROOM = 2 };

/* The repair sees to a few parties. They are laid first if at least one in so many people is in one. */
enum { PEOPLE_A_PARTY_MEMBER = 4 };

gw_status people_by_revising(seater *self, bool *found, gw_reason *why) {
    if (!self->people->are_revised)
        return GW_OK;
    return seater_deal_and_repair(self, self->problem->given, found, why);
}

/* Each try has a seed of its own. `*cells` is NULL if no colouring was found. */
static gw_status colour_grid(seater *self, colour_problem *bare, uint32_t round, colour_id **cells, gw_reason *why) {
    colour_answer painted = {.problem = bare};
    TRY_NEW(painted.cells, bare->area, &self->scratch, why);
    bare->seed = rng_next(seater_random(self));

    gw_status status = colour_solve_in_round(round, self->limits, &painted, why);
    *cells = painted.exists ? painted.cells : NULL;
    return status;
}

/* For a problem that is narrower than the real one, so that its having no colouring proves nothing. */
static gw_status try_to_colour_grid(seater *self, colour_problem *bare, uint32_t round, colour_id **cells,
                                    gw_reason *why) {
    gw_status status = colour_grid(self, bare, round, cells, why);
    return status == GW_IMPOSSIBLE ? GW_OK : status;
}

static gw_status close_unused(seater *self, const people_match *ideal, bool closes_tagged, colour_problem *copy,
                              colour_id **given, gw_reason *why) {
    const colour_people *people = self->people;
    bool *is_used;
    TRY(colour_problem_copy(self->problem, &self->scratch, copy, given, why));
    TRY_NEW(is_used, copy->area, &self->scratch, why);
    for (size_t person = 0; person < people->count; person++)
        is_used[ideal->place_of[person]] = true;

    for (uint32_t place = 0; place < copy->area; place++) {
        place_kind kind = people->kinds[people->kind_of[place]];
        if (!is_used[place] && (kind.is_reserved || (kind.is_tagged && closes_tagged)))
            colour_problem_close(copy, *given, place);
    }
    return GW_OK;
}

gw_status people_close_reserved(seater *self, const people_match *ideal, colour_problem *copy, gw_reason *why) {
    colour_id *given;
    return close_unused(self, ideal, false, copy, &given, why);
}

/* Would the person be worse off in a place that was picked by lot? */
static bool is_choosy(const colour_people *people, const colour_person *person, uint32_t place) {
    const colour_ask *ask = &people->asks[person->ask];
    return ask->has_needs || ask->has_room || person_has_wish_met(people, person, place);
}

/* Their places must be filled, and in their colours where those do not clash. */
static void pin_choosy_people(seater *self, const people_match *ideal, colour_id *given) {
    colour_board *board = &self->plan.board;
    board_clear(board);

    for (size_t index = 0; index < self->people->count; index++) {
        const colour_person *person = &self->people->persons[index];
        uint32_t place = ideal->place_of[index];
        if (given[place] != COLOUR_OPEN || !is_choosy(self->people, person, place))
            continue;

        uint32_t cell = board_cell_of(board, place);
        colour_id colour = person->asked.colour;
        bool can_pin = colour_is_real(colour) && board->counts[colour] < board->quotas[colour].most &&
                       board_clashes(board, cell, colour) == 0;
        given[place] = can_pin ? colour : COLOUR_SOME;
        if (can_pin)
            board_paint(board, cell, colour);
    }
}

/* The first try has all that the matching gives. The second leaves the colouring as free as the reservations allow. */
gw_status people_by_setting_aside(seater *self, bool *found, gw_reason *why) {
    people_match ideal;
    TRY(seater_match_ideally(self, &ideal, why));

    colour_problem bare;
    colour_id *given;
    colour_id *cells;
    TRY(close_unused(self, &ideal, true, &bare, &given, why));
    pin_choosy_people(self, &ideal, given);
    TRY(try_to_colour_grid(self, &bare, self->round, &cells, why));

    if (!cells) {
        TRY(people_close_reserved(self, &ideal, &bare, why));
        if (bare.cells < self->problem->cells)
            TRY(try_to_colour_grid(self, &bare, self->round, &cells, why));
    }
    return cells ? seater_deal_and_repair(self, cells, found, why) : GW_OK;
}

gw_status people_by_colouring_first(seater *self, bool *found, gw_reason *why) {
    colour_problem bare = *self->problem;
    colour_id *cells;
    TRY(colour_grid(self, &bare, self->round, &cells, why));
    return cells ? seater_deal_and_repair(self, cells, found, why) : GW_OK;
}

static bool has_many_in_parties(const colour_people *people) {
    return people_count_party_members(people) * PEOPLE_A_PARTY_MEMBER >= people->count;
}

gw_status people_by_parties(seater *self, bool *found, gw_reason *why) {
    if (!has_many_in_parties(self->people))
        return GW_OK;

    kept_problem kept;
    colour_id *cells;
    TRY(kept_problem_open(&kept, self->problem, &self->scratch, why));
    TRY(people_lay_parties(self, self->round % 2 == 1, &kept, why));
    TRY(try_to_colour_grid(self, &kept.problem, self->round, &cells, why));
    if (!cells)
        return GW_OK;

    colour_answer start = {.problem = &kept.problem};
    TRY(colour_answer_make_space(&start, &self->scratch, why));
    TRY(people_deal(cells, seater_random(self), self->limits, &start, why));
    return seater_repair(self, &start, found, why);
}

static gw_status fill_room(seater *self, const colour_problem *copy, uint32_t room, const uint32_t *counts,
                           colour_quota *quotas, colour_id **cells, gw_reason *why) {
    colour_room alone;
    colour_problem part = colour_problem_of_room(copy, room, &alone);
    part.quotas = quotas;
    part.filled = 0;
    for (uint32_t colour = 0; colour < part.colour_count; colour++) {
        quotas[colour] = (colour_quota){.least = counts[colour], .most = counts[colour], .target = counts[colour]};
        part.filled += counts[colour];
    }

    *cells = NULL;
    for (uint32_t round = self->round; round < self->round + ROUNDS_A_ROOM && !*cells; round++)
        TRY(try_to_colour_grid(self, &part, round, cells, why));
    return GW_OK;
}

static bool is_all_zero(const uint32_t *counts, uint32_t size) {
    for (uint32_t i = 0; i < size; i++)
        if (counts[i] > 0)
            return false;
    return true;
}

gw_status people_fill_rooms(seater *self, const colour_problem *copy, const uint32_t *counts, uint32_t *failed,
                            bool *found, gw_reason *why) {
    colour_id *marks;
    colour_quota *quotas;
    TRY_NEW(marks, copy->area, &self->scratch, why);
    TRY_NEW(quotas, copy->colour_count, &self->scratch, why);

    for (uint32_t room = 0; room < copy->room_count; room++) {
        const uint32_t *own_counts = counts + (size_t)room * copy->colour_count;
        colour_id *cells = NULL;
        if (!is_all_zero(own_counts, copy->colour_count)) {
            *failed = room;
            TRY(fill_room(self, copy, room, own_counts, quotas, &cells, why));
            if (!cells)
                return GW_OK;
        }

        uint32_t first = copy->rooms[room].first;
        for (uint32_t place = first; place < colour_room_end(&copy->rooms[room]); place++)
            marks[place] = cells ? cells[place - first] : COLOUR_EMPTY;
    }

    *failed = NO_ROOM;
    return seater_deal_and_repair(self, marks, found, why);
}

static bool anyone_has_room(const colour_people *people) {
    for (uint32_t ask = 0; ask < people->ask_count; ask++)
        if (people->asks[ask].has_room)
            return true;
    return false;
}

/* Where people are given their rooms, each room has counts of its own to meet, of which the grid knows nothing. */
gw_status people_by_rooms(seater *self, bool *found, gw_reason *why) {
    const colour_problem *problem = self->problem;
    if (!self->people->are_grouped || !anyone_has_room(self->people))
        return GW_OK;

    people_match ideal;
    colour_problem copy;
    TRY(seater_match_ideally(self, &ideal, why));
    TRY(people_close_reserved(self, &ideal, &copy, why));

    uint32_t *counts;
    TRY_NEW(counts, (size_t)problem->room_count * problem->colour_count, &self->scratch, why);
    for (size_t person = 0; person < self->people->count; person++) {
        size_t room = colour_spot_of(problem, ideal.place_of[person]).room;
        counts[room * problem->colour_count + self->people->persons[person].asked.colour]++;
    }

    uint32_t failed;
    return people_fill_rooms(self, &copy, counts, &failed, found, why);
}
