/* Go through the sets of one room, then those of two, and so on, each size in dictionary order. The first set in which
 * everyone can be seated is the answer. Few are ever tried, since a set is given up as soon as the rooms that are left
 * could not make up one of the supplies, even if the richest of them were taken. */
#include "colour/people/fewest_rooms.h"

#include "base/steering.h"
#include "colour/people/polish.h"
#include "colour/people/room_supplies.h"
#include "colour/people/search.h"

/* The sets of one size are left, unproven, after so many that were refused, so many that were not decided, or so many
 * looks at rooms. */
enum { MOST_REFUSED_SETS = 200, MOST_UNDECIDED_SETS = 3, MOST_LOOKS = 1 << 26 };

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

    uint32_t refused, undecided; /* sets of this size */
    uint64_t looks;
    bool is_proven, is_found;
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
            uint32_t room = supply->richest[rank];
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

static gw_status try_set_in(room_chooser *self, pool *memory, gw_reason *why) {
    colour_problem fewer;
    colour_answer plan = {.problem = &fewer};
    TRY(close_other_rooms(self, memory, &fewer, why));
    TRY(colour_answer_make_space(&plan, memory, why));
    assert(fewer.cells >= fewer.filled);

    TRY(people_search(fewer.cells <= MOST_PLACES_SEARCHED ? EFFORT_BRIEF : EFFORT_GLANCE, self->limits, &plan, why));
    if (plan.exists)
        TRY(people_polish(&plan, true, self->limits, why));

    self->is_found = plan.exists && people_count_moves(&plan) <= self->most_moves;
    if (self->is_found) {
        colour_answer_take(self->answer, &plan);
        self->answer->is_cut_short |= plan.is_cut_short;
    } else if (plan.fewest_moves == FEWEST_PROVEN) {
        self->refused++;
    } else {
        self->undecided++;
        self->is_proven = false;
    }
    return GW_OK;
}

static gw_status try_set(room_chooser *self, gw_reason *why) {
    pool memory = {.budget = self->limits};
    gw_status status = try_set_in(self, &memory, why);
    pool_free(&memory);

    self->refused += status == GW_IMPOSSIBLE;
    return status == GW_IMPOSSIBLE ? budget_poll(self->limits, why) : status;
}

static bool has_had_enough(const room_chooser *self) {
    return self->refused >= MOST_REFUSED_SETS || self->undecided >= MOST_UNDECIDED_SETS || self->looks >= MOST_LOOKS;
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
            self->is_proven = false;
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

    uint32_t given = choose_given_rooms(self);
    for (uint32_t size = MAX(given, 1); size < rooms && !self->is_found; size++) {
        self->refused = 0;
        self->undecided = 0;
        self->looks = 0;
        TRY(try_sets(self, 0, size - given, why));
        TRY(budget_poll(self->limits, why));
    }
    return GW_OK;
}

gw_status people_use_fewest_rooms(colour_answer *answer, budget *limits, gw_reason *why) {
    room_chooser self = {
        .problem = answer->problem,
        .answer = answer,
        .limits = limits,
        .scratch.budget = limits,
        .is_proven = true,
    };

    /* The fewest moves come first. */
    bool is_revised = answer->problem->people->are_revised;
    if (is_revised)
        TRY(people_polish(answer, true, limits, why));
    self.most_moves = people_count_moves(answer);

    gw_status status = choose_rooms(&self, why);
    pool_free(&self.scratch);
    if (status != GW_OK && status != GW_UNDECIDED)
        return status;

    answer->is_cut_short |= status == GW_UNDECIDED;
    answer->fewest_rooms = status == GW_OK && self.is_proven ? FEWEST_PROVEN : FEWEST_NOT_PROVEN;
    return self.is_found || is_revised ? GW_OK : people_polish(answer, true, limits, why);
}
