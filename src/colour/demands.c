/* A matching. Each demand first takes free places, in random order. One that is still short takes a place from another
 * that can make it up elsewhere, and so on down the line. If a left-hander finds the last left-handed desk given to
 * someone who only needs the front row, and another desk at the front is free, that person moves there. */
#include "colour/demands.h"

#include <string.h>

/* In `serves`, a place that is taken has 1 + its demand. */
enum { FREE_PLACE = 0 };

typedef struct matcher {
    const colour_problem *problem;
    const colour_id *marks;
    uint16_t *serves;
    uint32_t *order; /* all places, shuffled */
    uint32_t *held;  /* how many places each demand has */
    bool *asked;     /* the demands that the search for one more place has come to */
} matcher;

static inline bool suits(const matcher *self, uint32_t index, uint32_t place) {
    const colour_demand *demand = &self->problem->demands[index];
    colour_id mark = self->marks[place];
    if (mark == COLOUR_EMPTY || mark == COLOUR_NO_CELL)
        return false;
    if (!demand->suits[self->problem->kinds[place]])
        return false;

    bool both_have_colours = colour_is_real(mark) && colour_is_real(demand->colour);
    return !both_have_colours || mark == demand->colour;
}

static void give(matcher *self, uint32_t place, uint32_t demand) {
    self->serves[place] = (uint16_t)(demand + 1);
}

/* Gives the demand up to `wanted` places that no other has. Returns how many it got. */
static uint32_t take_free_places(matcher *self, uint32_t demand, uint32_t wanted) {
    uint32_t taken = 0;
    for (uint32_t i = 0; i < self->problem->area && taken < wanted; i++) {
        uint32_t place = self->order[i];
        if (self->serves[place] == FREE_PLACE && suits(self, demand, place)) {
            give(self, place, demand);
            taken++;
        }
    }
    return taken;
}

/* Gives the demand one more place, if it can, and leaves every other with as many as it had. */
static bool find_one_more(matcher *self, uint32_t demand) {
    self->asked[demand] = true;
    if (take_free_places(self, demand, 1) > 0)
        return true;

    for (uint32_t i = 0; i < self->problem->area; i++) {
        uint32_t place = self->order[i];
        if (self->serves[place] == FREE_PLACE || !suits(self, demand, place))
            continue;

        uint32_t holder = self->serves[place] - 1U;
        if (!self->asked[holder] && find_one_more(self, holder)) {
            give(self, place, demand);
            return true;
        }
    }
    return false;
}

/* The demands that a failed search came to hold every place that suits any of them, and that is still too few. */
static gw_status refuse(const matcher *self, uint32_t index, gw_reason *why) {
    const colour_problem *problem = self->problem;
    const colour_demand *demand = &problem->demands[index];

    uint64_t needed = 0;
    uint64_t found = 0;
    for (uint32_t i = 0; i < problem->demand_count; i++)
        if (self->asked[i]) {
            needed += problem->demands[i].count;
            found += self->held[i];
        }
    assert(found < needed);

    const char *who = needed == 1 ? "person needs" : "people need";
    const char *rivals = needed > demand->count ? " or compete for those places" : "";
    const char *places = found == 1 ? "place is" : "places are";
    return FAIL(why, GW_IMPOSSIBLE, GW_CODE_NEEDS,
                "%" PRIu64 " %s %.200s%s, but only %" PRIu64
                " such %s free; tag more places on the map, as in 'B12 +left', or change the roster",
                needed, who, demand->text, rivals, found, places);
}

static gw_status serve(matcher *self, uint32_t demand, budget *limits, gw_reason *why) {
    uint32_t wanted = self->problem->demands[demand].count;
    self->held[demand] = take_free_places(self, demand, wanted);

    while (self->held[demand] < wanted) {
        memset(self->asked, 0, self->problem->demand_count * sizeof *self->asked);
        if (!find_one_more(self, demand))
            return refuse(self, demand, why);

        self->held[demand]++;
        TRY(budget_poll_cancel(limits, why));
    }
    return GW_OK;
}

static gw_status match(matcher *self, rng *random, pool *scratch, gw_reason *why) {
    const colour_problem *problem = self->problem;
    TRY_NEW(self->order, problem->area, scratch, why);
    TRY_NEW(self->held, problem->demand_count, scratch, why);
    TRY_NEW(self->asked, problem->demand_count, scratch, why);

    for (uint32_t place = 0; place < problem->area; place++)
        self->order[place] = place;
    rng_shuffle(random, self->order, problem->area);

    for (uint32_t demand = 0; demand < problem->demand_count; demand++)
        TRY(serve(self, demand, scratch->budget, why));
    return GW_OK;
}

gw_status demands_match(const colour_problem *problem, const colour_id *marks, rng *random, uint16_t *serves,
                        budget *limits, gw_reason *why) {
    memset(serves, FREE_PLACE, problem->area * sizeof *serves);
    matcher self = {.problem = problem, .marks = marks, .serves = serves};

    pool scratch = {.budget = limits};
    gw_status status = match(&self, random, &scratch, why);
    pool_free(&scratch);
    return status;
}
