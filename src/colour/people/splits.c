/* Moving one person at a time cannot take a course out of a hall. So this is first done with numbers alone: a room has
 * so many seats, and holds so many of one group. A group goes whole into a room if it can, and otherwise takes all that
 * it can of one and goes on. That is tried many times, with the choices partly left to chance, and the sharing with the
 * fewest parts is kept. Then each room is coloured with its numbers. One that fails is taken to hold a little less,
 * and the rooms are shared out again. Of sharings with as few parts, that which meets most wishes is
 * kept. */
#include "colour/people/splits.h"

#include <string.h>

#include "colour/people/apart.h"
#include "colour/people/starts.h"
#include "colour/score/improve.h"

enum { MOST_SHARINGS_FILLED = 8, MOST_TRIES = 1000, WORK_A_SHARING = 1 << 22 };

/* After the first try, one choice in so many is left to chance. */
enum { CHOICES_A_LOT = 3 };

/* A room that could not be filled gives up this share of what it was asked to hold. */
enum { SHRINKING_DIVISOR = 32 };

typedef struct sharing {
    uint32_t *counts; /* of each colour, room after room */
    uint32_t *left;   /* of each colour: those who have no room yet */
    uint32_t *taken;  /* of each room's seats */
    int64_t parts;    /* the counts that are not 0; and in the end, those that parties will add */
} sharing;

typedef struct sharer {
    seater *seater;
    uint32_t rooms, colours;
    colour_problem open; /* without the reserved places that nobody needs */
    uint32_t *seats;     /* of each room */
    uint32_t *holds;     /* of one group, in each room */
    sharing given, tried, best;
} sharer;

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

/* NO_ROOM if none has space. */
static uint32_t choose_room(sharer *self, uint32_t colour, bool by_lot) {
    uint32_t chosen = NO_ROOM;
    uint32_t seen = 0;
    for (uint32_t room = 0; room < self->rooms; room++) {
        if (space_for(self, room, colour) == 0)
            continue;

        seen++;
        if (seen == 1 ||
            (by_lot ? rng_below(seater_random(self->seater), seen) == 0 : is_better_room(self, colour, room, chosen)))
            chosen = room;
    }
    return chosen;
}

/* The one with most people left, or any that has some; COLOUR_SOME if none has. */
static colour_id choose_colour(sharer *self, bool by_lot) {
    const uint32_t *left = self->tried.left;
    colour_id chosen = COLOUR_SOME;
    uint32_t seen = 0;
    for (colour_id colour = 0; colour < self->colours; colour++) {
        if (left[colour] == 0)
            continue;

        seen++;
        if (seen == 1 || (by_lot ? rng_below(seater_random(self->seater), seen) == 0 : left[colour] > left[chosen]))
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
    for (uint32_t i = 0; i < people->company_count && self->tried.parts < self->best.parts; i++) {
        bool is_served = !people->companies[i].is_together;
        for (uint32_t room = 0; room < self->rooms && !is_served; room++)
            is_served = has_all_groups_of(self, room, &people->companies[i]);
        self->tried.parts += !is_served;
    }
}

/* True if everyone got a room, in fewer parts than the best so far. */
static bool try_sharing(sharer *self, bool takes_chances) {
    sharing_copy(self, &self->tried, &self->given);
    while (self->tried.parts < self->best.parts) {
        colour_id colour = choose_colour(self, draws_lot(self, takes_chances));
        if (!colour_is_real(colour)) {
            count_parties(self);
            return self->tried.parts < self->best.parts;
        }

        uint32_t room = choose_room(self, colour, draws_lot(self, takes_chances));
        if (room == NO_ROOM)
            return false;
        send(self, &self->tried, room, colour, space_for(self, room, colour));
    }
    return false;
}

/* Leaves `best.parts` at `to_beat` if it finds no sharing with fewer. Only the first time is a try made with no lots.
 */
static gw_status share_out(sharer *self, bool is_first, int64_t to_beat, int64_t floor, gw_reason *why) {
    uint64_t size = self->rooms + self->colours;
    uint64_t tries = MIN(MOST_TRIES, 1 + WORK_A_SHARING / (size * size));
    self->best.parts = to_beat;

    for (uint64_t i = 0; i < tries && self->best.parts > floor; i++) {
        if (try_sharing(self, i > 0 || (!is_first && tries > 1)))
            sharing_copy(self, &self->best, &self->tried);
        TRY(board_spend(&self->seater->plan.board, size * size, why));
    }
    return GW_OK;
}

static void shrink(sharer *self, uint32_t room) {
    uint32_t largest = 0;
    for (uint32_t colour = 0; colour < self->colours; colour++)
        largest = MAX(largest, *count_in(self, &self->best, room, colour));

    uint32_t taken = self->best.taken[room];
    self->seats[room] = lacking(1 + taken / SHRINKING_DIVISOR, taken);
    if (largest == self->holds[room])
        self->holds[room] = lacking(1 + largest / SHRINKING_DIVISOR, largest);
}

static int larger_first(const void *one, const void *other) {
    uint32_t a = *(const uint32_t *)one;
    uint32_t b = *(const uint32_t *)other;
    return (a < b) - (a > b);
}

/* Each group needs the rooms that its people are given, and as many as it would if it had the first choice of all their
 * places. */
static gw_status find_floor(sharer *self, int64_t *floor, gw_reason *why) {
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

static gw_status sharer_open(sharer *self, gw_reason *why) {
    seater *seats = self->seater;
    people_match ideal;
    TRY(seater_match_ideally(seats, &ideal, why));
    TRY(people_close_reserved(seats, &ideal, &self->open, why));

    TRY(sharing_open(self, &self->given, why));
    TRY(sharing_open(self, &self->tried, why));
    TRY(sharing_open(self, &self->best, why));
    send_given(self, &ideal);

    TRY_NEW(self->seats, self->rooms, &seats->scratch, why);
    TRY_NEW(self->holds, self->rooms, &seats->scratch, why);
    for (uint32_t room = 0; room < self->rooms; room++) {
        colour_room alone;
        self->seats[room] = colour_problem_of_room(&self->open, room, &alone).cells;
        TRY(room_holds_of_colours(seats->problem, room, self->open.given, 1, seats->limits, &self->holds[room], why));
    }
    return GW_OK;
}

/* Makes the best sharing the seater's plan, and keeps that if it is better than `*score`. */
static gw_status fill_rooms(sharer *self, const colour_score *floors, colour_answer *best, colour_score *score,
                            gw_reason *why) {
    seater *seats = self->seater;
    uint32_t failed;
    bool is_legal = false;
    TRY(people_fill_rooms(seats, &self->open, self->best.counts, &failed, &is_legal, why));
    if (failed != NO_ROOM)
        shrink(self, failed);
    if (!is_legal)
        return GW_OK;

    /* The repair may have sent a few people astray. */
    TRY(improve_aim(&seats->repair, TERM_SPLITS, self->best.parts, why));
    if (score_compare(&seats->plan.score, score, TERM_SPLITS, TERM_SPLITS) <= 0)
        TRY(improve_aim(&seats->repair, TERM_WISHES, floors->terms[TERM_WISHES], why));

    if (score_compare(&seats->plan.score, score, TERM_SPLITS, TERM_WISHES) < 0) {
        *score = seats->plan.score;
        plan_save(&seats->plan, best);
    }
    return GW_OK;
}

gw_status people_gather_groups(seater *self, colour_answer *best, colour_score *floors, gw_reason *why) {
    assert(self->people->are_grouped && self->plan.in_room);
    sharer rooms = {.seater = self, .rooms = self->problem->room_count, .colours = self->problem->colour_count};
    TRY(sharer_open(&rooms, why));
    TRY(find_floor(&rooms, &floors->terms[TERM_SPLITS], why));

    /* A fresh start would move everyone. */
    if (self->people->are_revised)
        return GW_OK;

    colour_score score = self->plan.score;
    for (int i = 0; i < MOST_SHARINGS_FILLED; i++) {
        bool has_wishes_left = score.terms[TERM_WISHES] > floors->terms[TERM_WISHES];
        int64_t to_beat = score.terms[TERM_SPLITS] + has_wishes_left;
        TRY(share_out(&rooms, i == 0, to_beat, floors->terms[TERM_SPLITS], why));
        if (rooms.best.parts == to_beat)
            break;
        TRY(fill_rooms(&rooms, floors, best, &score, why));
    }
    return plan_load(&self->plan, best, why);
}
