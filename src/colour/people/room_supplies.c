#include "colour/people/room_supplies.h"

#include <stdlib.h>

#include "base/order.h"
#include "colour/people/apart.h"
#include "colour/people/match.h"
#include "colour/people/staying.h"

enum { MOST_COLOURS_TOGETHER = 6, MOST_ASKS_SUPPLIED = 20 };
static_assert(2 + MOST_COLOURS_TOGETHER + 2 * MOST_ASKS_SUPPLIED <= MOST_SUPPLIES, "every supply has an entry");

typedef struct supplier {
    const colour_problem *problem;
    const colour_people *people;
    pool *owner;
    room_supplies *found;

    uint32_t *stayers;    /* as people_find_stayers gives them */
    uint32_t spare_moves; /* how many of those may move */
    bool *is_confined;    /* for each ask: it is within the one at hand */
} supplier;

/* Its `of_room` is for the caller to fill in. */
static gw_status add_supply(supplier *self, uint32_t needed, room_supply **made, gw_reason *why) {
    *made = &self->found->items[self->found->count++];
    (*made)->needed = needed;
    TRY_NEW((*made)->of_room, self->problem->room_count, self->owner, why);
    return GW_OK;
}

typedef enum place_filter { ANY_PLACE, SUITS_ASK, SUITS_WITH_NO_MOVE, HAS_STAYER } place_filter;

static bool passes(const supplier *self, place_filter filter, const colour_ask *ask, uint32_t place) {
    const colour_people *people = self->people;
    uint32_t stayer = self->stayers[place];
    if (filter == ANY_PLACE)
        return true;
    if (filter == HAS_STAYER)
        return stayer != NO_PERSON;

    if (people->keepers[place] != NO_PERSON || ask_fit(ask, people->kind_of[place]).faults > 0)
        return false;
    return filter == SUITS_ASK || stayer == NO_PERSON || self->is_confined[people->persons[stayer].ask];
}

static gw_status add_places(supplier *self, place_filter filter, const colour_ask *ask, uint32_t needed,
                            gw_reason *why) {
    const colour_problem *problem = self->problem;
    room_supply *places;
    TRY(add_supply(self, needed, &places, why));

    for (uint32_t room = 0; room < problem->room_count; room++)
        for (uint32_t place = problem->rooms[room].first; place < colour_room_end(&problem->rooms[room]); place++)
            places->of_room[room] += problem->given[place] != COLOUR_NO_CELL && passes(self, filter, ask, place);
    return GW_OK;
}

/* Those who are given a room need no count, as that room is used in any case. */
static gw_status add_asks(supplier *self, gw_reason *why) {
    const colour_people *people = self->people;
    uint32_t *sizes;
    TRY_NEW(sizes, people->ask_count, self->owner, why);
    TRY_NEW(self->is_confined, people->ask_count, self->owner, why);
    for (const colour_person *person = people->persons; person < people->persons + people->count; person++)
        sizes[person->ask] += !person_keeps_place(person);

    uint32_t added = 0;
    for (const colour_ask *ask = people->asks; ask < people->asks + people->ask_count; ask++) {
        if (ask->has_room || added == MOST_ASKS_SUPPLIED)
            continue;

        uint32_t confined = 0;
        for (uint32_t other = 0; other < people->ask_count; other++) {
            self->is_confined[other] = ask_is_within(&people->asks[other], ask);
            confined += self->is_confined[other] ? sizes[other] : 0;
        }

        added++;
        TRY(add_places(self, SUITS_ASK, ask, confined, why));
        if (people->are_revised && confined > self->spare_moves)
            TRY(add_places(self, SUITS_WITH_NO_MOVE, ask, confined - self->spare_moves, why));
    }
    return GW_OK;
}

/* The largest colours must fill their own quotas, and their part of the whole, however that is shared. */
static gw_status add_colours(supplier *self, gw_reason *why) {
    const colour_problem *problem = self->problem;
    bool *is_counted;
    TRY_NEW(is_counted, problem->colour_count, self->owner, why);

    uint64_t by_quotas = 0;
    for (uint32_t count = 1; count <= MIN(problem->colour_count, MOST_COLOURS_TOGETHER); count++) {
        uint32_t largest = COLOUR_SOME;
        for (uint32_t colour = 0; colour < problem->colour_count; colour++)
            if (!is_counted[colour] &&
                (largest == COLOUR_SOME || problem->quotas[colour].least > problem->quotas[largest].least))
                largest = colour;
        is_counted[largest] = true;
        by_quotas += problem->quotas[largest].least;

        uint64_t by_part = ((uint64_t)problem->filled * count + problem->colour_count - 1) / problem->colour_count;
        room_supply *space;
        TRY(add_supply(self, (uint32_t)MAX(by_quotas, by_part), &space, why));
        for (uint32_t room = 0; room < problem->room_count; room++)
            TRY(room_holds_of_colours(problem, room, problem->given, count, self->owner->budget, &space->of_room[room],
                                      why));
    }
    return GW_OK;
}

/* Those who could stay must do so, but for the moves that are to spare. */
static gw_status add_stayers(supplier *self, gw_reason *why) {
    uint32_t stayers = 0;
    for (uint32_t place = 0; place < self->problem->area; place++)
        stayers += self->stayers[place] != NO_PERSON;

    assert(self->spare_moves <= stayers);
    return add_places(self, HAS_STAYER, NULL, stayers - self->spare_moves, why);
}

static int richest_first(const void *one, const void *other) {
    const supplying_room *a = one;
    const supplying_room *b = other;
    return a->supply != b->supply ? compare_numbers(b->supply, a->supply) : compare_numbers(a->room, b->room);
}

static gw_status rank_rooms(supplier *self, room_supply *supply, gw_reason *why) {
    uint32_t count = self->problem->room_count;
    TRY_NEW(supply->ranking, count, self->owner, why);
    for (uint32_t room = 0; room < count; room++)
        supply->ranking[room] = (supplying_room){room, supply->of_room[room]};

    qsort(supply->ranking, count, sizeof *supply->ranking, richest_first);
    return GW_OK;
}

gw_status room_supplies_find(const colour_problem *problem, uint32_t most_moves, pool *owner, room_supplies *found,
                             gw_reason *why) {
    supplier self = {.problem = problem, .people = problem->people, .owner = owner, .found = found};
    *found = (room_supplies){0};
    self.spare_moves = most_moves - people_count_forced_moves(problem);
    TRY(people_find_stayers(problem, owner, &self.stayers, why));

    TRY(add_places(&self, ANY_PLACE, NULL, problem->filled, why));
    TRY(add_asks(&self, why));
    TRY(add_colours(&self, why));
    TRY(add_stayers(&self, why));

    for (uint32_t i = 0; i < found->count; i++)
        TRY(rank_rooms(&self, &found->items[i], why));
    return GW_OK;
}
