/* The matching seats most people. Those whom it leaves out take the places that it left: one of their own colour if
 * there is one, then any that has a colour, and last one that was to be empty. */
#include "colour/people/deal.h"

typedef struct dealer {
    const colour_problem *problem;
    const colour_id *marks;
    colour_answer *answer;
    uint32_t *place_of;
    uint32_t *counts; /* of each colour so far */

    /* The places that are left, in a linked list for each colour, and one more for those that have none. */
    uint32_t *heads, *next;
} dealer;

static gw_status list_places_left(dealer *self, pool *scratch, gw_reason *why) {
    const colour_problem *problem = self->problem;
    bool *is_taken;
    TRY_NEW(is_taken, problem->area, scratch, why);
    for (size_t person = 0; person < problem->people->count; person++)
        if (self->place_of[person] != NO_PLACE)
            is_taken[self->place_of[person]] = true;

    TRY_NEW(self->heads, problem->colour_count + 1, scratch, why);
    TRY_NEW(self->next, problem->area, scratch, why);
    for (uint32_t list = 0; list <= problem->colour_count; list++)
        self->heads[list] = NO_PLACE;

    for (uint32_t place = 0; place < problem->area; place++) {
        if (is_taken[place] || problem->given[place] == COLOUR_NO_CELL)
            continue;

        uint32_t *head = &self->heads[MIN(self->marks[place], problem->colour_count)];
        self->next[place] = *head;
        *head = place;
    }
    return GW_OK;
}

static uint32_t take_place(dealer *self, uint32_t list) {
    uint32_t place = self->heads[list];
    if (place != NO_PLACE)
        self->heads[list] = self->next[place];
    return place;
}

static void place_the_rest(dealer *self) {
    const colour_people *people = self->problem->people;
    for (size_t person = 0; person < people->count; person++) {
        colour_id colour = people->persons[person].asked.colour;
        if (self->place_of[person] == NO_PLACE && colour_is_real(colour))
            self->place_of[person] = take_place(self, colour);
    }

    uint32_t list = 0;
    for (size_t person = 0; person < people->count; person++) {
        if (self->place_of[person] != NO_PLACE)
            continue;

        while (self->heads[list] == NO_PLACE)
            list++;
        assert(list <= self->problem->colour_count);
        self->place_of[person] = take_place(self, list);
    }
}

/* COLOUR_SOME if nothing decides it. */
static colour_id colour_decided_for(const dealer *self, uint32_t person) {
    const colour_person *who = &self->problem->people->persons[person];
    colour_id mark = self->marks[self->place_of[person]];
    if (colour_is_real(who->asked.colour))
        return who->asked.colour;
    if (colour_is_real(mark))
        return mark;
    return who->earlier.colour < self->problem->colour_count ? who->earlier.colour : COLOUR_SOME;
}

static colour_id colour_most_short(const dealer *self) {
    colour_id shortest = 0;
    int64_t most_lacking = INT64_MIN;
    for (colour_id colour = 0; colour < self->problem->colour_count; colour++) {
        int64_t lacking = (int64_t)self->problem->quotas[colour].target - self->counts[colour];
        if (lacking > most_lacking) {
            most_lacking = lacking;
            shortest = colour;
        }
    }
    return shortest;
}

static void seat(dealer *self, uint32_t person, colour_id colour) {
    colour_answer_seat(self->answer, person, self->place_of[person], colour);
    self->counts[colour]++;
}

static gw_status deal(dealer *self, rng *random, budget *limits, pool *scratch, gw_reason *why) {
    const colour_problem *problem = self->problem;
    people_match match;
    TRY(people_match_to(problem, self->marks, random, limits, scratch, &match, why));
    self->place_of = match.place_of;
    if (match.rival_count > 0) {
        TRY(list_places_left(self, scratch, why));
        place_the_rest(self);
    }

    TRY_NEW(self->counts, problem->colour_count, scratch, why);
    colour_answer_clear(self->answer);
    for (uint32_t person = 0; person < problem->people->count; person++)
        if (colour_is_real(colour_decided_for(self, person)))
            seat(self, person, colour_decided_for(self, person));

    for (uint32_t person = 0; person < problem->people->count; person++)
        if (self->answer->placed[person].place == NO_PLACE)
            seat(self, person, colour_most_short(self));
    return GW_OK;
}

gw_status people_deal(const colour_id *marks, rng *random, budget *limits, colour_answer *answer, gw_reason *why) {
    assert(marks != answer->cells && answer->problem->people->count <= answer->problem->cells);
    dealer self = {.problem = answer->problem, .marks = marks, .answer = answer};

    pool scratch = {0};
    gw_status status = deal(&self, random, limits, &scratch, why);
    pool_free(&scratch);
    return status;
}
