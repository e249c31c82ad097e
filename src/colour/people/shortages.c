/* Proofs that some people have too few places. */
#include <string.h>

#include "base/order.h"
#include "colour/people/apart.h"
#include "colour/people/refusals.h"

/* Some people, and the places that they could have. */
typedef struct crowd {
    const colour_ask *ask; /* that of the first, or the widest of theirs */
    uint32_t *persons;
    uint32_t person_count;
    uint32_t *places;
    uint32_t place_count;
} crowd;

/* "Larry needs a place tagged left", or "3 people need a place tagged left (Ann, Bo and Cy)". */
static void say_who_needs(const colour_people *people, const crowd *self, const char *rivalry, gw_reason *why) {
    if (self->person_count == 1) {
        reason_append(why, "%.80s needs %.120s", people->persons[*self->persons].name, self->ask->text);
        return;
    }

    reason_append(why, "%" PRIu32 " people need %.120s%s (", self->person_count, self->ask->text, rivalry);
    colour_name_people(people, self->persons, self->person_count, why);
    reason_append(why, ")");
}

static gw_status explain_shortage(const colour_problem *problem, const crowd *self, gw_reason *why) {
    const colour_people *people = problem->people;
    const colour_person *first = &people->persons[*self->persons];
    bool ask_alike = true;
    for (uint32_t i = 0; i < self->person_count; i++)
        ask_alike &= people->persons[self->persons[i]].ask == first->ask;

    reason_set(why, GW_IMPOSSIBLE, GW_CODE_NEEDS, "%s", "");
    say_who_needs(people, self, ask_alike ? "" : ", or can sit only in the same few places", why);
    if (self->place_count == 0) {
        reason_append(why, ", but no such place is free");
    } else {
        reason_append(why, ", but only %" PRIu32 " such %s free (", self->place_count,
                      self->place_count == 1 ? "place is" : "places are");
        colour_name_places(problem, self->places, self->place_count, why);
        reason_append(why, ")");
    }

    const char *help = self->ask->has_needs ? "tag more places on the map, as in 'B12 +left'" : "add places";
    reason_append(why, "; %s, or change the roster", help);
    return GW_IMPOSSIBLE;
}

gw_status people_refuse_by_needs(seater *self, gw_reason *why) {
    people_match match;
    TRY(seater_match_ideally(self, &match, why));
    if (match.rival_count == 0)
        return GW_OK;

    crowd rivals = {
        .ask = &self->people->asks[self->people->persons[*match.rivals].ask],
        .persons = match.rivals,
        .person_count = match.rival_count,
    };
    TRY_NEW(rivals.places, match.rival_count, &self->scratch, why);
    for (uint32_t i = 0; i < match.rival_count; i++)
        if (match.place_of[match.rivals[i]] != NO_PLACE)
            rivals.places[rivals.place_count++] = match.place_of[match.rivals[i]];

    qsort(rivals.persons, rivals.person_count, sizeof *rivals.persons, smaller_first);
    qsort(rivals.places, rivals.place_count, sizeof *rivals.places, smaller_first);
    return explain_shortage(self->problem, &rivals, why);
}

/* The test of crowding takes each ask in turn, with all who can sit only where it could. */
typedef struct crowding {
    seater *seater;
    colour_board *board; /* with the pins alone */
    bool *is_confined;   /* for each ask */
    uint32_t *confined;  /* the people who have those asks */
    uint32_t confined_count;
    uint32_t *of_colour; /* how many of those people have each colour */

    crowd crowd;
    uint32_t *barred; /* places that would suit, but for the pins near them */
    uint32_t barred_count;
    colour_id *usable; /* the crowd's places, as marks */
} crowding;

static void list_confined(crowding *self) {
    const colour_people *people = self->seater->people;
    self->confined_count = 0;
    for (uint32_t index = 0; index < people->count; index++)
        if (self->is_confined[people->persons[index].ask] && !person_keeps_place(&people->persons[index]))
            self->confined[self->confined_count++] = index;
}

/* With COLOUR_SOME, of any colour. */
static void list_people(crowding *self, colour_id colour) {
    const colour_person *persons = self->seater->people->persons;
    self->crowd.person_count = 0;
    for (uint32_t i = 0; i < self->confined_count; i++)
        if (!colour_is_real(colour) || persons[self->confined[i]].asked.colour == colour)
            self->crowd.persons[self->crowd.person_count++] = self->confined[i];
}

static bool pins_allow(const colour_board *board, uint32_t cell, colour_id colour) {
    if (board->roles[cell] == ROLE_PINNED)
        return !colour_is_real(colour) || board->paint[cell] == colour;

    uint64_t blocked[BOARD_MOST_WORDS];
    board_blocked(board, cell, blocked);
    if (colour_is_real(colour))
        return !set_has(blocked, colour);

    for (uint32_t other = 0; other < board->problem->colour_count; other++)
        if (!set_has(blocked, other))
            return true;
    return false;
}

static gw_status list_places(crowding *self, colour_id colour, gw_reason *why) {
    const colour_plan *plan = &self->seater->plan;
    const colour_ask *ask = self->crowd.ask;
    self->crowd.place_count = 0;
    self->barred_count = 0;

    for (uint32_t i = plan->kind_starts[ask->first_kind]; i < plan->kind_starts[ask->end_kind]; i++) {
        const plan_desk *desk = &plan->desks[plan->cells[i]];
        if (ask_fit(ask, desk->kind).faults > 0 || plan->people->keepers[desk->place] != NO_PERSON)
            continue;

        if (pins_allow(self->board, plan->cells[i], colour))
            self->crowd.places[self->crowd.place_count++] = desk->place;
        else
            self->barred[self->barred_count++] = desk->place;
        TRY(board_spend(self->board, board_visit_cost(self->board), why));
    }

    qsort(self->crowd.places, self->crowd.place_count, sizeof *self->crowd.places, smaller_first);
    return GW_OK;
}

/* Appends what is wrong with a place, after "it" or its name. */
static void say_what_bars(const crowding *self, uint32_t place, colour_id colour, gw_reason *why) {
    const colour_board *board = self->board;
    const colour_problem *problem = board->problem;
    uint32_t cell = board_cell_of(board, place);
    if (board->roles[cell] == ROLE_PINNED) {
        reason_append(why, " is pinned to %.40s", problem->names[board->paint[cell]]);
        return;
    }

    const board_link *links = board->links;
    for (const board_link *link = links; link < links + board->link_count && colour_is_real(colour); link++) {
        colour_id theirs = board->paint[cell + link->step];
        if (!link_forbids(board, link, colour, theirs))
            continue;

        colour_placement at = {.place = board_place_of(board, cell + link->step), .colour = theirs};
        reason_append(why, " is %s ", link->is_side ? "beside" : "too near");
        if (problem->people->keepers[at.place] != NO_PERSON) {
            colour_name_sitter(problem, problem->people->keepers[at.place], at, why);
        } else {
            reason_append(why, "the pin %.40s in ", problem->names[theirs]);
            colour_name_place(problem, at.place, why);
        }
        return;
    }
    reason_append(why, " can take no colour that is left, with those that are kept near it");
}

static bool anyone_keeps_a_place(const colour_people *people) {
    for (size_t person = 0; person < people->count; person++)
        if (person_keeps_place(&people->persons[person]))
            return true;
    return false;
}

static gw_status explain_barred(const crowding *self, colour_id colour, gw_reason *why) {
    const colour_problem *problem = self->board->problem;
    const crowd *few = &self->crowd;
    assert(self->barred_count > 0);

    reason_set(why, GW_IMPOSSIBLE, GW_CODE_DEAD_CELL, "%s", "");
    say_who_needs(problem->people, few, "", why);
    if (few->place_count + self->barred_count == 1) {
        reason_append(why, "; ");
        colour_name_place(problem, *self->barred, why);
        reason_append(why, " is the only one that is free, and it");
    } else {
        reason_append(why, "; %" PRIu32 " are free, but ", few->place_count + self->barred_count);
        if (few->place_count == 0)
            reason_append(why, "none will do: ");
        else
            reason_append(why, "only %" PRIu32 " will do: ", few->place_count);
        colour_name_place(problem, *self->barred, why);
    }

    say_what_bars(self, *self->barred, colour, why);
    reason_append(why, "%s; %s", self->barred_count > 1 ? ", and so on" : "",
                  anyone_keeps_a_place(problem->people) ? "somebody who keeps a place would have to move"
                                                        : "free a pin");
    return GW_IMPOSSIBLE;
}

static gw_status explain_crowding(const crowding *self, colour_id colour, uint32_t most, gw_reason *why) {
    const colour_problem *problem = self->board->problem;
    reason_set(why, GW_IMPOSSIBLE, GW_CODE_CAPACITY, "in %.60s, ", problem->names[colour]);
    say_who_needs(problem->people, &self->crowd, "", why);

    reason_append(why, ", but at most %" PRIu32 " of them can be kept apart in the %" PRIu32 " that will do (", most,
                  self->crowd.place_count);
    colour_name_places(problem, self->crowd.places, self->crowd.place_count, why);
    reason_append(why, ")");
    return GW_IMPOSSIBLE;
}

/* The places are in order, so those of each room come together. */
static gw_status count_most_apart(crowding *self, uint32_t *most, gw_reason *why) {
    const colour_problem *problem = self->board->problem;
    const crowd *all = &self->crowd;
    for (uint32_t i = 0; i < all->place_count; i++)
        self->usable[all->places[i]] = COLOUR_OPEN;

    *most = 0;
    uint32_t last_room = NO_ROOM;
    for (uint32_t i = 0; i < all->place_count && *most < all->person_count; i++) {
        uint32_t room = colour_spot_of(problem, all->places[i]).room;
        uint32_t in_room = 0;
        if (room != last_room)
            TRY(room_holds_of_colours(problem, room, self->usable, 1, self->seater->limits, &in_room, why));
        *most += in_room;
        last_room = room;
    }

    for (uint32_t i = 0; i < all->place_count; i++)
        self->usable[all->places[i]] = COLOUR_NO_CELL;
    return GW_OK;
}

static gw_status test_colour(crowding *self, colour_id colour, gw_reason *why) {
    list_people(self, colour);
    TRY(list_places(self, colour, why));
    if (self->crowd.person_count > self->crowd.place_count && self->barred_count > 0)
        return explain_barred(self, colour, why);

    /* With nothing to narrow the places, the bare grid's own bound says the same more plainly. */
    bool is_whole_grid = self->crowd.place_count == self->board->problem->cells;
    if (!colour_is_real(colour) || is_whole_grid)
        return GW_OK;

    uint32_t most;
    TRY(count_most_apart(self, &most, why));
    return self->crowd.person_count > most ? explain_crowding(self, colour, most, why) : GW_OK;
}

static gw_status test_ask(crowding *self, const colour_ask *ask, gw_reason *why) {
    const colour_people *people = self->seater->people;
    uint32_t colours = self->board->problem->colour_count;
    self->crowd.ask = ask;
    for (uint32_t other = 0; other < people->ask_count; other++)
        self->is_confined[other] = ask_is_within(&people->asks[other], ask);

    memset(self->of_colour, 0, colours * sizeof *self->of_colour);
    list_confined(self);
    TRY(board_spend(self->board, people->count + people->ask_count, why));
    for (uint32_t i = 0; i < self->confined_count; i++) {
        colour_id colour = people->persons[self->confined[i]].asked.colour;
        if (colour_is_real(colour))
            self->of_colour[colour]++;
    }

    for (colour_id colour = 0; colour < (colour_id)colours; colour++)
        if (self->of_colour[colour] > 0)
            TRY(test_colour(self, colour, why));
    return test_colour(self, COLOUR_SOME, why);
}

gw_status people_refuse_by_crowding(seater *self, gw_reason *why) {
    const colour_problem *problem = self->problem;
    crowding test = {.seater = self, .board = &self->plan.board};
    TRY_NEW(test.is_confined, self->people->ask_count, &self->scratch, why);
    TRY_NEW(test.of_colour, problem->colour_count, &self->scratch, why);
    TRY_NEW(test.confined, self->people->count, &self->scratch, why);
    TRY_NEW(test.crowd.persons, self->people->count, &self->scratch, why);
    TRY_NEW(test.crowd.places, problem->cells, &self->scratch, why);
    TRY_NEW(test.barred, problem->cells, &self->scratch, why);
    TRY_NEW(test.usable, problem->area, &self->scratch, why);
    for (uint32_t place = 0; place < problem->area; place++)
        test.usable[place] = COLOUR_NO_CELL;

    board_clear(test.board);
    for (uint32_t ask = 0; ask < self->people->ask_count; ask++)
        TRY(test_ask(&test, &self->people->asks[ask], why));
    return GW_OK;
}
