/* A request is an ask or a company. Waive them all, and search again. If there is still no plan, none of them is to
 * blame. Otherwise take them back, and do the same with each half. What is left in the end has no plan by itself, and
 * would have one if any part of it were waived. */
#include "colour/people/blame.h"

#include <string.h>

#include "colour/people/search.h"

/* A poll stands for about a millisecond of work. */
enum { MOST_POLLS = 1500, MOST_REQUESTS_TOLD = 4 };

typedef struct blamer {
    const colour_problem *problem;
    const colour_people *people;
    budget limits;
    pool scratch;
    bool *is_waived; /* for each ask, and then for each company */
    colour_ask anywhere;
    uint32_t *persons; /* for a list of names */
} blamer;

static gw_status waive(const blamer *self, pool *owner, colour_people *eased, gw_reason *why) {
    const colour_people *people = self->people;
    colour_ask *asks;
    TRY_NEW(asks, people->ask_count, owner, why);
    for (uint32_t i = 0; i < people->ask_count; i++)
        asks[i] = self->is_waived[i] ? self->anywhere : people->asks[i];

    colour_company *companies;
    uint32_t company_count = 0;
    TRY_NEW(companies, people->company_count, owner, why);
    for (uint32_t i = 0; i < people->company_count; i++)
        if (!self->is_waived[people->ask_count + i])
            companies[company_count++] = people->companies[i];

    *eased = *people;
    eased->asks = asks;
    eased->companies = companies;
    eased->company_count = company_count;
    TRY_NEW(eased->persons, people->count, owner, why);
    memcpy(eased->persons, people->persons, people->count * sizeof *eased->persons);

    for (colour_person *person = eased->persons; person < eased->persons + people->count; person++)
        if (self->is_waived[person->ask])
            person->asked.room = NO_ROOM;
    return people_join_companies(eased, owner, why);
}

static gw_status search_eased(blamer *self, pool *memory, gw_reason *why) {
    colour_people people;
    colour_problem eased = *self->problem;
    eased.people = &people;
    TRY(waive(self, memory, &people, why));

    colour_answer answer = {.problem = &eased};
    TRY(colour_answer_make_space(&answer, memory, why));
    return people_search(EFFORT_BRIEF, &self->limits, &answer, why);
}

static gw_status waive_the_blameless(blamer *self, uint32_t first, uint32_t count, gw_reason *why) {
    memset(self->is_waived + first, true, count);
    pool memory = {.budget = &self->limits};
    gw_status status = search_eased(self, &memory, why);
    pool_free(&memory);
    if (status == GW_IMPOSSIBLE)
        return GW_OK;

    memset(self->is_waived + first, false, count);
    if (status != GW_OK || count == 1)
        return status;

    TRY(waive_the_blameless(self, first, count / 2, why));
    return waive_the_blameless(self, first + count / 2, count - count / 2, why);
}

/* Lists those who keep no place and have this ask; or any ask, if it is NULL. */
static size_t list_unplaced(const blamer *self, const colour_ask *ask) {
    size_t count = 0;
    for (uint32_t index = 0; index < self->people->count; index++) {
        const colour_person *person = &self->people->persons[index];
        if (!person_keeps_place(person) && (!ask || ask == &self->people->asks[person->ask]))
            self->persons[count++] = index;
    }
    return count;
}

static void tell_request(const blamer *self, uint32_t request, gw_reason *why) {
    const colour_people *people = self->people;
    if (request < people->ask_count) {
        reason_append(why, "give ");
        colour_name_people(people, self->persons, list_unplaced(self, &people->asks[request]), why);
        reason_append(why, " %.80s", people->asks[request].text);
        return;
    }

    const colour_company *company = &people->companies[request - people->ask_count];
    reason_append(why, "%s", company->is_together ? "seat " : "keep ");
    colour_name_people(people, company->members, company->count, why);
    reason_append(why, "%s", company->is_together ? " together" : " apart");
}

static void tell(const blamer *self, gw_reason *refusal) {
    const colour_people *people = self->people;
    reason_set(refusal, GW_IMPOSSIBLE, GW_CODE_EXHAUSTED, "a complete search found no way to ");

    uint32_t blamed = 0;
    for (uint32_t request = 0; request < people->ask_count + people->company_count; request++) {
        if (self->is_waived[request] || ++blamed > MOST_REQUESTS_TOLD)
            continue;
        reason_append(refusal, "%s", blamed > 1 ? ", and also " : "");
        tell_request(self, request, refusal);
    }

    uint32_t untold = blamed - MIN(blamed, MOST_REQUESTS_TOLD);
    if (untold > 0)
        reason_append(refusal, ", and meet %" PRIu32 " more request%s", untold, PLURAL(untold));

    size_t unplaced = list_unplaced(self, NULL);
    size_t keepers = people->count - unplaced;
    if (blamed == 0 && unplaced == 0) {
        reason_append(refusal, "give everyone a colour");
    } else if (blamed == 0) {
        reason_append(refusal, "seat ");
        colour_name_people(people, self->persons, unplaced, refusal);
    }

    if (!people->have_no_versions)
        reason_append(refusal, ", with twins kept apart");
    if (keepers > 0)
        reason_append(refusal, ", while %zu %s", keepers,
                      keepers == 1 ? "person keeps a place" : "people keep their places");
}

static gw_status find_blame(blamer *self, gw_reason *refusal, gw_reason *why) {
    const colour_people *people = self->people;
    uint32_t requests = people->ask_count + people->company_count;
    place_fit *all_suit;
    TRY_NEW(all_suit, people->kind_count, &self->scratch, why);
    TRY_NEW(self->is_waived, requests, &self->scratch, why);
    TRY_NEW(self->persons, people->count, &self->scratch, why);
    self->anywhere = (colour_ask){.end_kind = people->kind_count, .fits = all_suit, .text = ""};

    gw_status status = waive_the_blameless(self, 0, requests, why);
    if (status != GW_OK && status != GW_UNDECIDED)
        return status;

    /* If the work ran out, even these may be left. */
    for (uint32_t ask = 0; ask < people->ask_count; ask++)
        if (ask_is_within(&self->anywhere, &people->asks[ask]) || list_unplaced(self, &people->asks[ask]) == 0)
            self->is_waived[ask] = true;

    tell(self, refusal);
    return GW_OK;
}

gw_status people_blame(const colour_problem *problem, budget *limits, gw_reason *refusal, gw_reason *why) {
    assert(gw_reason_code(refusal) == GW_CODE_EXHAUSTED);
    blamer self = {.problem = problem, .people = problem->people};
    budget_start_within(&self.limits, limits, MOST_POLLS);
    self.limits.deadline = limits->deadline;
    self.limits.limits.steering = NULL;

    gw_status status = find_blame(&self, refusal, why);
    pool_free(&self.scratch);
    return status;
}
