#include "colour/check_people.h"

#include <stdlib.h>

#include "base/order.h"

enum { PAIRS_A_POLL = 1 << 20 };

/* A member of a company, where the answer has them. */
typedef struct seated_member {
    uint32_t person, place;
    colour_spot spot;
} seated_member;

typedef struct breach_search {
    const colour_answer *answer;
    const colour_people *people;
    budget *limits;
    breach_list *found;
    seated_member *members; /* of the company that is being checked, in reading order */
    uint64_t pairs;
} breach_search;

static void record(breach_list *found, colour_breach breach) {
    if (found->count < found->capacity)
        found->kept[found->count] = breach;
    found->count++;
}

static breach_kind breach_of(const colour_answer *answer, uint32_t index) {
    const colour_problem *problem = answer->problem;
    const colour_people *people = problem->people;
    const colour_person *person = &people->persons[index];
    colour_placement placed = answer->placed[index];

    if (placed.place == NO_PLACE)
        return BREACH_UNSEATED;
    if (answer->sitters[placed.place] != index || answer->cells[placed.place] != placed.colour)
        return BREACH_SHARED;

    if (person_keeps_place(person) && person->asked.place != placed.place)
        return BREACH_MOVED;
    if (person->asked.room != NO_ROOM && person->asked.room != colour_spot_of(problem, placed.place).room)
        return BREACH_ROOM;
    if (colour_is_real(person->asked.colour) && person->asked.colour != placed.colour)
        return BREACH_COLOUR;

    /* Whoever filled in a place has overruled the tags. */
    if (person_keeps_place(person))
        return BREACH_NONE;
    if (!people->place_meets(problem->hall, placed.place, person->needs))
        return BREACH_NEED;
    return people->reserved_for(problem->hall, placed.place, person) ? BREACH_RESERVED : BREACH_NONE;
}

static int in_reading_order(const void *one, const void *other) {
    const seated_member *a = one;
    const seated_member *b = other;
    if (a->place != b->place)
        return compare_numbers(a->place, b->place);
    return compare_numbers(a->person, b->person);
}

/* Returns how many of the members have a place. */
static uint32_t list_members(breach_search *self, const colour_company *company) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < company->count; i++) {
        uint32_t person = company->members[i];
        uint32_t place = self->answer->placed[person].place;
        if (place != NO_PLACE)
            self->members[count++] = (seated_member){person, place, colour_spot_of(self->answer->problem, place)};
    }

    qsort(self->members, count, sizeof *self->members, in_reading_order);
    return count;
}

static void check_run(breach_search *self, uint32_t company, uint32_t count) {
    for (uint32_t i = 1; i < count; i++) {
        seated_member left = self->members[i - 1];
        seated_member right = self->members[i];
        bool is_same_row = left.spot.room == right.spot.room && left.spot.row == right.spot.row;
        if (!is_same_row || right.spot.column != left.spot.column + 1)
            record(self->found, (colour_breach){BREACH_PARTED, left.person, right.person, company});
    }
}

/* Each member is compared with those that follow, as far as the last row that is near. */
static gw_status check_distances(breach_search *self, uint32_t company, uint32_t count, gw_reason *why) {
    uint32_t distance = self->people->companies[company].distance;
    const seated_member *end = self->members + count;

    for (const seated_member *one = self->members; one < end; one++) {
        for (const seated_member *other = one + 1; other < end; other++) {
            if (other->spot.room != one->spot.room || other->spot.row - one->spot.row > distance)
                break;

            uint32_t across = MAX(one->spot.column, other->spot.column) - MIN(one->spot.column, other->spot.column);
            if (across <= distance)
                record(self->found, (colour_breach){BREACH_TOO_NEAR, one->person, other->person, company});
            self->pairs++;
        }

        if (self->pairs >= PAIRS_A_POLL) {
            self->pairs = 0;
            TRY(budget_poll_cancel(self->limits, why));
        }
    }
    return GW_OK;
}

static gw_status check_companies(breach_search *self, pool *scratch, gw_reason *why) {
    TRY_NEW(self->members, self->people->count, scratch, why);
    for (uint32_t company = 0; company < self->people->company_count; company++) {
        uint32_t count = list_members(self, &self->people->companies[company]);
        if (self->people->companies[company].is_together)
            check_run(self, company, count);
        else
            TRY(check_distances(self, company, count, why));
    }
    return GW_OK;
}

gw_status colour_find_breaches(const colour_answer *answer, budget *limits, breach_list *found, gw_reason *why) {
    const colour_people *people = answer->problem->people;
    for (uint32_t person = 0; person < people->count; person++) {
        breach_kind kind = breach_of(answer, person);
        if (kind != BREACH_NONE)
            record(found, (colour_breach){.kind = kind, .person = person});
    }

    breach_search self = {.answer = answer, .people = people, .limits = limits, .found = found};
    pool scratch = {0};
    gw_status status = check_companies(&self, &scratch, why);
    pool_free(&scratch);
    return status;
}

/* The value that a company shares is nobody's business, so only its people are named. */
static gw_status describe_pair(const colour_answer *answer, colour_breach breach, gw_reason *why) {
    const colour_problem *problem = answer->problem;
    reason_set(why, GW_INVALID, GW_CODE_COMPANY, "%s", "");
    colour_name_sitter(problem, breach.person, answer->placed[breach.person], why);
    reason_append(why, " and ");
    colour_name_sitter(problem, breach.other, answer->placed[breach.other], why);

    if (breach.kind == BREACH_PARTED) {
        reason_append(why, " are to sit together, but are not in one unbroken run of a row");
        return GW_INVALID;
    }

    uint32_t distance = problem->people->companies[breach.company].distance;
    reason_append(why, " are to be kept apart, but are within %" PRIu32 " row%s and column%s of each other", distance,
                  PLURAL(distance), PLURAL(distance));
    return GW_INVALID;
}

gw_status colour_describe_breach(const colour_answer *answer, colour_breach breach, gw_reason *why) {
    static const char *const faults[] = {
        [BREACH_SHARED] = "has a place that somebody else has too",
        [BREACH_MOVED] = "has moved from the place that the roster keeps",
        [BREACH_ROOM] = "is not in the room that the roster gives",
        [BREACH_COLOUR] = "does not have the colour that the roster gives",
        [BREACH_NEED] = "has a place that lacks what they need",
        [BREACH_RESERVED] = "has a place that is reserved",
    };
    const colour_problem *problem = answer->problem;
    const colour_person *person = &problem->people->persons[breach.person];
    uint32_t place = answer->placed[breach.person].place;

    if (breach.kind == BREACH_UNSEATED)
        return FAIL(why, GW_INVALID, GW_CODE_UNSEATED, "%.80s has no place; everyone must have one", person->name);
    if (breach.kind == BREACH_PARTED || breach.kind == BREACH_TOO_NEAR)
        return describe_pair(answer, breach, why);

    reason_set(why, GW_INVALID, GW_CODE_PERSON, "%.80s, in ", person->name);
    colour_name_place(problem, place, why);
    reason_append(why, ", %s", faults[breach.kind]);

    if (breach.kind == BREACH_NEED)
        reason_append(why, " (%.80s)", person->needs);
    if (breach.kind == BREACH_RESERVED)
        reason_append(why, " (%.80s)", problem->people->reserved_for(problem->hall, place, person));
    return GW_INVALID;
}

gw_status colour_check_answer(const colour_answer *answer, bool *is_faulty, budget *limits, gw_reason *why) {
    if (answer->problem->people) {
        colour_breach first;
        breach_list found = {.kept = &first, .capacity = 1};
        TRY(colour_find_breaches(answer, limits, &found, why));
        if (found.count > 0)
            return colour_describe_breach(answer, first, why);
    }
    return colour_check(answer->problem, answer->cells, answer->sitters, is_faulty, limits, why);
}
