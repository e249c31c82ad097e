/* A matching. Each demand first takes free places, in random order. One that is still short takes a place from another
 * that can make it up elsewhere, and so on down the line. */
#include "colour/demands.h"

#include <string.h>

typedef struct matcher {
    const colour_problem *problem;
    const colour_id *marks;
    uint16_t *serves;
    uint32_t *order, *held;
    bool *asked;
} matcher;

static bool suits(const matcher *self, uint32_t index, uint32_t place) {
    const colour_demand *demand = &self->problem->demands[index];
    colour_id mark = self->marks[place];
    if (mark == COLOUR_EMPTY || mark == COLOUR_NO_CELL || !demand->suits[self->problem->kinds[place]])
        return false;
    return !colour_is_real(mark) || !colour_is_real(demand->colour) || mark == demand->colour;
}

static bool find_one_more(matcher *self, uint32_t demand) {
    self->asked[demand] = true;
    for (int taking = 0; taking < 2; taking++)
        for (uint32_t i = 0; i < self->problem->area; i++) {
            uint32_t place = self->order[i], holder = self->serves[place];
            if ((holder != 0) != taking || !suits(self, demand, place) ||
                (holder && (self->asked[holder - 1] || !find_one_more(self, holder - 1))))
                continue;
            self->serves[place] = (uint16_t)(demand + 1);
            return true;
        }
    return false;
}

static gw_status refuse(const matcher *self, uint32_t index, gw_reason *why) {
    uint64_t needed = 0, found = 0;
    for (uint32_t d = 0; d < self->problem->demand_count; d++) {
        needed += self->asked[d] ? self->problem->demands[d].count : 0;
        found += self->asked[d] ? self->held[d] : 0;
    }
    return FAIL(why, GW_IMPOSSIBLE, GW_CODE_NEEDS,
                "%" PRIu64 " %s %.200s%s, but only %" PRIu64 " such place%s free; tag more "
                "places on the map, as in 'B12 +left', or change the roster",
                needed, needed == 1 ? "person needs" : "people need", self->problem->demands[index].text,
                needed > self->problem->demands[index].count ? " or compete for those places" : "", found,
                found == 1 ? " is" : "s are");
}

static gw_status match(matcher *self, rng *random, pool *scratch, gw_reason *why) {
    const colour_problem *problem = self->problem;
    TRY_NEW(self->order, problem->area, scratch, why);
    TRY_NEW(self->held, problem->demand_count, scratch, why);
    TRY_NEW(self->asked, problem->demand_count, scratch, why);
    for (uint32_t place = 0; place < problem->area; place++)
        self->order[place] = place;
    rng_shuffle(random, self->order, problem->area);
    for (uint32_t d = 0; d < problem->demand_count; d++) {
        for (uint32_t i = 0; i < problem->area && self->held[d] < problem->demands[d].count; i++)
            if (!self->serves[self->order[i]] && suits(self, d, self->order[i])) {
                self->serves[self->order[i]] = (uint16_t)(d + 1);
                self->held[d]++;
            }
        for (; self->held[d] < problem->demands[d].count; self->held[d]++) {
            memset(self->asked, 0, problem->demand_count * sizeof *self->asked);
            if (!find_one_more(self, d))
                return refuse(self, d, why);
            TRY(budget_poll_cancel(scratch->budget, why));
        }
    }
    return GW_OK;
}

gw_status demands_match(const colour_problem *problem, const colour_id *marks, rng *random, uint16_t *serves,
                        budget *limits, gw_reason *why) {
    pool scratch = {.budget = limits};
    memset(serves, 0, problem->area * sizeof *serves);
    gw_status status = match(&(matcher){.problem = problem, .marks = marks, .serves = serves}, random, &scratch, why);
    pool_free(&scratch);
    return status;
}
