/* Go through the sets of one room, then those of two, and so on, each size in dictionary order. The first set in which
 * everyone can be seated is the answer. Few are ever tried, since a set is given up as soon as the rooms that are left
 * could not make up one of the supplies, even if the richest of them were taken. */
#include "colour/people/fewest_rooms.h"

#include "base/steering.h"
#include "colour/people/match.h"
#include "colour/people/polish.h"
#include "colour/people/room_supplies.h"
#include "colour/people/search.h"

/* The sets of one size are left, unproven, after so many that were not decided; or so many places in sets that were
 * refused, where a set counts as having at least LEAST_PLACES_A_SET; or so many looks at rooms. */
enum { MOST_UNDECIDED_SETS = 3, MOST_REFUSED_PLACES = 60000, LEAST_PLACES_A_SET = 200, MOST_LOOKS = 1 << 26 };

/* After so many sizes have been left unproven, the step to the next grows by 1. */
enum { SIZES_A_LONGER_STEP = 4 };

/* A set with more places than this gets no complete search. */
enum { MOST_PLACES_SEARCHED = 400 };

typedef struct room_chooser {
    const colour_problem *problem;
    colour_answer *answer;
    budget *limits;
    pool scratch;
    uint32_t most_moves;

    room_supplies supplies;
    uint64_t supplied[MOST_SUPPLIES]; /* by the rooms that are chosen */
    bool *is_chosen;

    /* For the sets of this size. */
    uint32_t undecided_sets;
    uint64_t refused_places, looks;
    bool is_left_open;

    uint32_t sizes_left_open;
    bool is_found;
} room_chooser;

static void choose(room_chooser *self, uint32_t room, bool is_chosen) {
    self->is_chosen[room] = is_chosen;
    for (uint32_t i = 0; i < self->supplies.count; i++) {
        uint32_t supply = self->supplies.items[i].of_room[room];
        self->supplied[i] = is_chosen ? self->supplied[i] + supply : self->supplied[i] - supply;
    }
}

/* Chooses the rooms that have a pin, or that somebody is given. Returns how many there are. */
static uint32_t choose_given_rooms(room_chooser *self) {
    const colour_problem *problem = self->problem;
    for (uint32_t place = 0; place < problem->area; place++)
        if (problem->given[place] != COLOUR_OPEN && problem->given[place] != COLOUR_NO_CELL)
            self->is_chosen[colour_spot_of(problem, place).room] = true;

    for (size_t person = 0; person < problem->people->count; person++)
        if (problem->people->persons[person].asked.room != NO_ROOM)
            self->is_chosen[problem->people->persons[person].asked.room] = true;

    uint32_t count = 0;
    for (uint32_t room = 0; room < problem->room_count; room++)
        if (self->is_chosen[room]) {
            choose(self, room, true);
            count++;
        }
    return count;
}

/* With so many more rooms, from `first` on. */
static bool could_be_supplied(room_chooser *self, uint32_t first, uint32_t more) {
    for (uint32_t i = 0; i < self->supplies.count; i++) {
        const room_supply *supply = &self->supplies.items[i];
        uint64_t most = self->supplied[i];
        uint32_t left = more;

        for (uint32_t rank = 0; rank < self->problem->room_count && left > 0 && most < supply->needed; rank++) {
            uint32_t room = supply->ranking[rank].room;
            self->looks++;
            if (room >= first && !self->is_chosen[room]) {
                most += supply->of_room[room];
                left--;
            }
        }
        if (most < supply->needed)
            return false;
    }
    return true;
}

static gw_status close_other_rooms(const room_chooser *self, pool *owner, colour_problem *fewer, gw_reason *why) {
    const colour_problem *problem = self->problem;
    colour_id *given;
    TRY(colour_problem_copy(problem, owner, fewer, &given, why));

    for (uint32_t room = 0; room < problem->room_count; room++) {
        if (self->is_chosen[room])
            continue;
        for (uint32_t place = problem->rooms[room].first; place < colour_room_end(&problem->rooms[room]); place++)
            colour_problem_close(fewer, given, place);
    }
    return GW_OK;
}

static bool holds_first_plan(const room_chooser *self) {
    for (size_t person = 0; person < self->problem->people->count; person++)
        if (!self->is_chosen[self->answer->placed[person].room])
            return false;
    return true;
}

static gw_status refuse_for_moves(gw_reason *why) {
    return FAIL(why, GW_IMPOSSIBLE, GW_CODE_EXHAUSTED, "in these rooms, more people would have to move");
}

/* With GW_OK the plan exists, unless that was left undecided. */
static gw_status find_plan(room_chooser *self, pool *memory, colour_answer *plan, gw_reason *why) {
    const colour_problem *fewer = plan->problem;
    if (holds_first_plan(self)) {
        colour_answer_take(plan, self->answer);
        plan->exists = true;
        return GW_OK;
    }

    people_match ideal;
    rng random = rng_from(fewer->seed, 0);
    TRY(people_match_to(fewer, fewer->given, &random, self->limits, memory, &ideal, why));
    if (ideal.floor.terms[TERM_MOVES] > self->most_moves)
        return refuse_for_moves(why);

    TRY(people_search(fewer->cells <= MOST_PLACES_SEARCHED ? EFFORT_BRIEF : EFFORT_GLANCE, self->limits, plan, why));
    if (!plan->exists || people_count_moves(plan) <= self->most_moves)
        return GW_OK;

    TRY(people_polish(plan, (polish_request){TERM_MOVES, TERM_MOVES, .is_hasty = true}, self->limits, why));
    plan->exists = people_count_moves(plan) <= self->most_moves;
    return !plan->exists && plan->fewest_moves == FEWEST_PROVEN ? refuse_for_moves(why) : GW_OK;
}

static gw_status try_set_in(room_chooser *self, pool *memory, gw_reason *why) {
    colour_problem fewer;
    colour_answer plan = {.problem = &fewer};
    TRY(close_other_rooms(self, memory, &fewer, why));
    TRY(colour_answer_make_space(&plan, memory, why));
    assert(fewer.cells >= fewer.filled);

    gw_status status = find_plan(self, memory, &plan, why);
    if (status == GW_IMPOSSIBLE) {
        self->refused_places += MAX(fewer.cells, LEAST_PLACES_A_SET);
        return budget_poll(self->limits, why);
    }
    TRY(status);

    self->is_found = plan.exists;
    if (!plan.exists) {
        self->undecided_sets++;
        self->is_left_open = true;
        return GW_OK;
    }

    TRY(people_polish(&plan, (polish_request){TERM_SPLITS, EVERY_AIM.last_aim, .gathers_groups = true}, self->limits,
                      why));
    colour_answer_take(self->answer, &plan);
    self->answer->is_cut_short |= plan.is_cut_short;
    return GW_OK;
}

static gw_status try_set(room_chooser *self, gw_reason *why) {
    pool memory = {.budget = self->limits};
    gw_status status = try_set_in(self, &memory, why);
    pool_free(&memory);
    return status;
}

static bool has_had_enough(const room_chooser *self) {
    return self->undecided_sets >= MOST_UNDECIDED_SETS || self->refused_places >= MOST_REFUSED_PLACES ||
           self->looks >= MOST_LOOKS;
}

/* Tries the sets that have the chosen rooms, and so many more from `first` on. */
static gw_status try_sets(room_chooser *self, uint32_t first, uint32_t more, gw_reason *why) {
    if (more == 0)
        return could_be_supplied(self, first, 0) ? try_set(self, why) : GW_OK;

    for (uint32_t room = first; room < self->problem->room_count && !self->is_found; room++) {
        if (self->is_chosen[room])
            continue;
        if (!could_be_supplied(self, room, more))
            break;
        if (has_had_enough(self)) {
            self->is_left_open = true;
            break;
        }

        choose(self, room, true);
        TRY(try_sets(self, room + 1, more - 1, why));
        choose(self, room, false);
    }
    return GW_OK;
}

static gw_status choose_rooms(room_chooser *self, gw_reason *why) {
    uint32_t rooms = self->problem->room_count;
    TRY_NEW(self->is_chosen, rooms, &self->scratch, why);
    TRY(room_supplies_find(self->problem, self->most_moves, &self->scratch, &self->supplies, why));

    /* The first supply is that of places, which every set must have to be tried at all. */
    if (!steer_into(self->limits, "supplies", true))
        self->supplies.count = 1;

    /* It ends at the latest with all the rooms, which hold the first plan. */
    uint32_t given = choose_given_rooms(self);
    for (uint32_t size = MAX(given, 1);; size += 1 + self->sizes_left_open / SIZES_A_LONGER_STEP) {
        self->undecided_sets = 0;
        self->refused_places = 0;
        self->looks = 0;
        self->is_left_open = false;
        TRY(try_sets(self, 0, MIN(size, rooms) - given, why));
        if (self->is_found)
            return GW_OK;

        assert(size < rooms);
        self->sizes_left_open += self->is_left_open;
        TRY(budget_poll(self->limits, why));
    }
}

gw_status people_use_fewest_rooms(colour_answer *answer, budget *limits, gw_reason *why) {
    room_chooser self = {
        .problem = answer->problem,
        .answer = answer,
        .limits = limits,
        .scratch.budget = limits,
    };

    /* The fewest moves come first. */
    if (answer->problem->people->are_revised)
        TRY(people_polish(answer, (polish_request){.first_aim = TERM_MOVES, .last_aim = TERM_MOVES}, limits, why));
    self.most_moves = people_count_moves(answer);

    gw_status status = choose_rooms(&self, why);
    pool_free(&self.scratch);

    answer->fewest_rooms = status == GW_OK && self.sizes_left_open == 0 ? FEWEST_PROVEN : FEWEST_NOT_PROVEN;
    return colour_answer_note_limit(answer, status);
}
