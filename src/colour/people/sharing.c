/* A room has so many seats, and holds so many of one group. A group goes whole into a room if it can, and otherwise
 * takes all that it can of one and goes on. That is tried many times, with the choices partly left to chance. The
 * sharing with the fewest parts is kept; and of those, one that brings most people to rooms with tagged places for
 * them. */
#include "colour/people/sharing.h"

#include <string.h>

#include "base/order.h"
#include "colour/people/apart.h"
#include "colour/people/starts.h"

enum { MOST_TRIES = 1000, WORK_A_SHARING = 1 << 20 };

/* After the first try, one choice in so many is left to chance. */
enum { CHOICES_A_LOT = 3 };

/* A room that could not be filled gives up this share of what it was asked to hold. */
enum { SHRINKING_DIVISOR = 32 };

static gw_status sharing_open(sharer *self, sharing *made, gw_reason *why) {
    pool *scratch = &self->seater->scratch;
    TRY_NEW(made->counts, (size_t)self->rooms * self->colours, scratch, why);
    TRY_NEW(made->left, self->colours, scratch, why);
    TRY_NEW(made->taken, self->rooms, scratch, why);
    return GW_OK;
}

static void sharing_copy(const sharer *self, sharing *to, const sharing *from) {
    memcpy(to->counts, from->counts, (size_t)self->rooms * self->colours * sizeof *to->counts);
    memcpy(to->left, from->left, self->colours * sizeof *to->left);
    memcpy(to->taken, from->taken, self->rooms * sizeof *to->taken);
    to->parts = from->parts;
    to->served = from->served;
}

static uint32_t *count_in(const sharer *self, const sharing *some, uint32_t room, uint32_t colour) {
    return &some->counts[(size_t)room * self->colours + colour];
}

static void send(const sharer *self, sharing *some, uint32_t room, uint32_t colour, uint32_t count) {
    some->parts += *count_in(self, some, room, colour) == 0;
    *count_in(self, some, room, colour) += count;
    some->left[colour] -= count;
    some->taken[room] += count;
}

/* Those who are given a room, or keep a place, are sent there before any try. */
static void send_given(sharer *self, const people_match *ideal) {
    const colour_people *people = self->seater->people;
    for (uint32_t colour = 0; colour < self->colours; colour++)
        self->given.left[colour] = self->open.quotas[colour].least;

    for (size_t index = 0; index < people->count; index++) {
        const colour_person *person = &people->persons[index];
        if (person_keeps_place(person) || person->asked.room != NO_ROOM)
            send(self, &self->given, colour_spot_of(&self->open, ideal->place_of[index]).room, person->asked.colour, 1);
        else if (people->asks[person->ask].has_needs || people->asks[person->ask].has_wish)
            self->keen[person->asked.colour]++;
    }
}

static uint32_t lacking(uint32_t has, uint32_t most) {
    return most - MIN(has, most);
}

static uint32_t free_seats(const sharer *self, uint32_t room) {
    return lacking(self->tried.taken[room], self->seats[room]);
}

/* How many of the colour's people who are left could go to the room? */
static uint32_t space_for(const sharer *self, uint32_t room, uint32_t colour) {
    uint32_t apart = lacking(*count_in(self, &self->tried, room, colour), self->holds[room]);
    return MIN(self->tried.left[colour], MIN(apart, free_seats(self, room)));
}

/* A room that has some of the colour already is best, and then one that takes most. Where all go, a snug room leaves
 * the large ones for others; where only some do, an empty room leaves half-filled ones for others. */
static bool is_better_room(const sharer *self, uint32_t colour, uint32_t room, uint32_t other) {
    bool has_some = *count_in(self, &self->tried, room, colour) > 0;
    if (has_some != (*count_in(self, &self->tried, other, colour) > 0))
        return has_some;

    uint32_t space = space_for(self, room, colour);
    if (space != space_for(self, other, colour))
        return space > space_for(self, other, colour);
    if (space == self->tried.left[colour])
        return free_seats(self, room) < free_seats(self, other);
    return free_seats(self, room) > free_seats(self, other);
}

/* Where the last of so many takes over with these odds, each is as likely as any other to be left in the end. */
static bool wins_lot(sharer *self, uint32_t seen) {
    return rng_below(seater_random(self->seater), seen) == 0;
}

/* NO_ROOM if none has space. */
static uint32_t choose_room(sharer *self, uint32_t colour, bool by_lot) {
    uint32_t chosen = NO_ROOM;
    uint32_t seen = 0;
    for (uint32_t room = 0; room < self->rooms; room++) {
        if (space_for(self, room, colour) == 0)
            continue;

        seen++;
        if (seen == 1 || (by_lot ? wins_lot(self, seen) : is_better_room(self, colour, room, chosen)))
            chosen = room;
    }
    return chosen;
}

/* The one with most people left, or any that has some; COLOUR_SOME if none has. */
static colour_id choose_colour(sharer *self, bool by_lot) {
    const uint32_t *left = self->tried.left;
    colour_id chosen = COLOUR_SOME;
    uint32_t seen = 0;
    for (colour_id colour = 0; colour < (colour_id)self->colours; colour++) {
        if (left[colour] == 0)
            continue;

        seen++;
        if (seen == 1 || (by_lot ? wins_lot(self, seen) : left[colour] > left[chosen]))
            chosen = colour;
    }
    return chosen;
}

static bool draws_lot(sharer *self, bool takes_chances) {
    return takes_chances && rng_below(seater_random(self->seater), CHOICES_A_LOT) == 0;
}

static bool has_all_groups_of(const sharer *self, uint32_t room, const colour_company *company) {
    for (uint32_t i = 0; i < company->count; i++) {
        colour_id colour = self->seater->people->persons[company->members[i]].asked.colour;
        if (*count_in(self, &self->tried, room, colour) == 0)
            return false;
    }
    return true;
}

/* People of several groups who are to sit together make one more part, unless some room has all those groups. */
static void count_parties(sharer *self) {
    const colour_people *people = self->seater->people;
    for (uint32_t i = 0; i < people->company_count && self->tried.parts <= self->best.parts; i++) {
        bool is_served = !people->companies[i].is_together;
        for (uint32_t room = 0; room < self->rooms && !is_served; room++)
            is_served = has_all_groups_of(self, room, &people->companies[i]);
        self->tried.parts += !is_served;
    }
}

/* All tags are taken as one. Tagged places mostly stand in a line, so a group can have every other one. */
static void guess_served(sharer *self) {
    memcpy(self->keen_left, self->keen, self->colours * sizeof *self->keen);
    self->tried.served = 0;

    for (uint32_t room = self->rooms; room-- > 0;) {
        uint32_t places_left = self->tagged[room];
        for (uint32_t colour = self->colours; colour-- > 0 && places_left > 0;) {
            uint32_t here = MIN(self->keen_left[colour], *count_in(self, &self->tried, room, colour));
            uint32_t served = MIN(here, MIN(places_left, (self->tagged[room] + 1) / 2));
            self->keen_left[colour] -= served;
            places_left -= served;
            self->tried.served += served;
        }
    }
}

/* True if everyone got a room, in no more parts than the best so far. */
static bool try_sharing(sharer *self, bool takes_chances) {
    sharing_copy(self, &self->tried, &self->given);
    while (self->tried.parts <= self->best.parts) {
        colour_id colour = choose_colour(self, draws_lot(self, takes_chances));
        if (!colour_is_real(colour)) {
            count_parties(self);
            guess_served(self);
            return self->tried.parts <= self->best.parts;
        }

        uint32_t room = choose_room(self, colour, draws_lot(self, takes_chances));
        if (room == NO_ROOM)
            return false;
        send(self, &self->tried, room, colour, space_for(self, room, colour));
    }
    return false;
}

gw_status sharer_share_out(sharer *self, int64_t most_parts, bool *is_found, gw_reason *why) {
    uint64_t size = self->rooms + self->colours;
    uint64_t tries = MIN(MOST_TRIES, 1 + WORK_A_SHARING / (size * size));
    self->best.parts = most_parts;
    *is_found = false;

    for (uint64_t i = 0; i < tries; i++) {
        bool is_done = try_sharing(self, i > 0);
        bool is_no_worse = self->tried.parts < self->best.parts || self->tried.served >= self->best.served;
        if (is_done && (is_no_worse || !*is_found)) {
            sharing_copy(self, &self->best, &self->tried);
            *is_found = true;
        }
        TRY(board_spend(&self->seater->plan.board, size * size, why));
    }
    return GW_OK;
}

void sharer_shrink(sharer *self, uint32_t room) {
    uint32_t largest = 0;
    for (uint32_t colour = 0; colour < self->colours; colour++)
        largest = MAX(largest, *count_in(self, &self->best, room, colour));

    uint32_t taken = self->best.taken[room];
    self->seats[room] = lacking(1 + taken / SHRINKING_DIVISOR, taken);
    if (largest == self->holds[room])
        self->holds[room] = lacking(1 + largest / SHRINKING_DIVISOR, largest);
}

/* Each group needs the rooms that its people are given, and as many as it would if it had the first choice of all their
 * places. */
gw_status sharer_find_floor(const sharer *self, int64_t *floor, gw_reason *why) {
    const colour_problem *problem = self->seater->problem;
    uint32_t *holds;
    TRY_NEW(holds, self->rooms, &self->seater->scratch, why);
    for (uint32_t room = 0; room < self->rooms; room++)
        TRY(room_holds_of_colours(problem, room, problem->given, 1, self->seater->limits, &holds[room], why));
    qsort(holds, self->rooms, sizeof *holds, larger_first);

    *floor = 0;
    for (uint32_t colour = 0; colour < self->colours; colour++) {
        uint32_t given = 0;
        uint32_t needed = 0;
        uint32_t left = self->open.quotas[colour].least;
        for (uint32_t room = 0; room < self->rooms; room++) {
            given += *count_in(self, &self->given, room, colour) > 0;
            needed += left > 0;
            left = lacking(holds[room], left);
        }
        *floor += MAX(given, needed);
    }
    return GW_OK;
}

static gw_status measure_room(sharer *self, uint32_t room, gw_reason *why) {
    const colour_people *people = self->seater->people;
    const colour_room *inside = &self->open.rooms[room];
    for (uint32_t place = inside->first; place < colour_room_end(inside); place++) {
        if (self->open.given[place] == COLOUR_NO_CELL)
            continue;
        self->seats[room]++;
        self->tagged[room] += people->kinds[people->kind_of[place]].is_tagged;
    }
    return room_holds_of_colours(&self->open, room, self->open.given, 1, self->seater->limits, &self->holds[room], why);
}

gw_status sharer_open(sharer *self, seater *seats, gw_reason *why) {
    assert(seats->people->are_grouped);
    *self = (sharer){.seater = seats, .rooms = seats->problem->room_count, .colours = seats->problem->colour_count};
    people_match ideal;
    TRY(seater_match_ideally(seats, &ideal, why));
    TRY(people_close_reserved(seats, &ideal, &self->open, why));

    TRY(sharing_open(self, &self->given, why));
    TRY(sharing_open(self, &self->tried, why));
    TRY(sharing_open(self, &self->best, why));
    TRY_NEW(self->keen, self->colours, &seats->scratch, why);
    TRY_NEW(self->keen_left, self->colours, &seats->scratch, why);
    send_given(self, &ideal);

    TRY_NEW(self->seats, self->rooms, &seats->scratch, why);
    TRY_NEW(self->holds, self->rooms, &seats->scratch, why);
    TRY_NEW(self->tagged, self->rooms, &seats->scratch, why);
    for (uint32_t room = 0; room < self->rooms; room++)
        TRY(measure_room(self, room, why));
    return GW_OK;
}
