/* Proofs that one company cannot have its way. None says what value its people share, as that may be a secret. */
#include "colour/check_people.h"
#include "colour/people/apart.h"
#include "colour/people/refusals.h"

/* The proofs that compare every two members are for companies no larger than this. */
enum { MOST_COMPARED = 64 };

/* The one room that any of the members is given or keeps a place in; NO_ROOM if there is none. */
typedef struct company_room {
    uint32_t room;
    uint32_t given; /* how many of them it is given to */
    bool is_disputed;
} company_room;

static const colour_person *member_of(const colour_people *people, const colour_company *company, uint32_t index) {
    return &people->persons[company->members[index]];
}

static company_room room_of(const colour_problem *problem, const colour_company *company) {
    company_room found = {.room = NO_ROOM};
    for (uint32_t i = 0; i < company->count; i++) {
        colour_placement asked = member_of(problem->people, company, i)->asked;
        uint32_t room = asked.place != NO_PLACE ? colour_spot_of(problem, asked.place).room : asked.room;
        if (room == NO_ROOM)
            continue;

        found.is_disputed |= found.room != NO_ROOM && found.room != room;
        found.room = room;
        found.given++;
    }
    return found;
}

typedef struct room_range {
    uint32_t first, end;
} room_range;

/* That one room, or all if it is NO_ROOM. */
static room_range rooms_for(const colour_problem *problem, uint32_t room) {
    return room == NO_ROOM ? (room_range){0, problem->room_count} : (room_range){room, room + 1};
}

static void start_reason(const colour_people *people, const colour_company *company, gw_reason *why) {
    reason_set(why, GW_IMPOSSIBLE, GW_CODE_COMPANY, "%s", "");
    colour_name_people(people, company->members, company->count, why);
    reason_append(why, " are to %s, but ", company->is_together ? "sit together" : "be kept apart");
}

/* The checker is shown a plan of just those who keep their places. It first lists the others as unseated. */
static gw_status refuse_kept_too_near(seater *self, gw_reason *why) {
    const colour_people *people = self->people;
    colour_answer_clear(&self->dealt);
    for (uint32_t person = 0; person < people->count; person++) {
        uint32_t place = people->persons[person].asked.place;
        if (place != NO_PLACE)
            colour_answer_seat(&self->dealt, person, place, self->problem->given[place]);
    }

    breach_list found = {.capacity = 2 * people->count + 1};
    TRY_NEW(found.kept, found.capacity, &self->scratch, why);
    TRY(colour_find_breaches(&self->dealt, self->limits, &found, why));

    for (size_t i = 0; i < MIN(found.count, found.capacity); i++) {
        if (found.kept[i].kind != BREACH_TOO_NEAR)
            continue;

        colour_describe_breach(&self->dealt, found.kept[i], why);
        reason_append(why, "; both keep their places, so clear one");
        why->status = GW_IMPOSSIBLE;
        return GW_IMPOSSIBLE;
    }
    return GW_OK;
}

/* Has the room a run for the company, that holds the `kept` places of its own people and nobody else's? */
static bool has_run(const colour_problem *problem, const colour_room *room, uint32_t company, uint32_t kept) {
    const colour_people *people = problem->people;
    uint32_t length = people->companies[company].count;
    uint32_t free_run = 0;
    uint32_t kept_in_run = 0;

    for (uint32_t place = room->first; place < colour_room_end(room); place++) {
        uint32_t keeper = people->keepers[place];
        bool is_closed = problem->given[place] == COLOUR_NO_CELL ||
                         (keeper != NO_PERSON && !person_is_in(&people->persons[keeper], company));
        if (is_closed || (place - room->first) % room->width == 0) {
            free_run = 0;
            kept_in_run = 0;
        }
        if (is_closed)
            continue;

        kept_in_run += keeper != NO_PERSON;
        if (++free_run > length)
            kept_in_run -= people->keepers[place - length] != NO_PERSON;
        if (free_run >= length && kept_in_run == kept)
            return true;
    }
    return false;
}

static gw_status refuse_lack_of_run(const colour_problem *problem, uint32_t index, gw_reason *why) {
    const colour_people *people = problem->people;
    const colour_company *company = &people->companies[index];
    company_room given = room_of(problem, company);
    if (given.is_disputed) {
        start_reason(people, company, why);
        reason_append(why, "are given different rooms; change the roster");
        return GW_IMPOSSIBLE;
    }

    uint32_t kept = 0;
    uint32_t last_keeper = NO_PERSON;
    for (uint32_t i = 0; i < company->count; i++)
        if (person_keeps_place(member_of(people, company, i))) {
            kept++;
            last_keeper = company->members[i];
        }

    room_range rooms = rooms_for(problem, given.room);
    for (uint32_t room = rooms.first; room < rooms.end; room++)
        if (has_run(problem, &problem->rooms[room], index, kept))
            return GW_OK;

    start_reason(people, company, why);
    reason_append(why, "no row has %" PRIu32 " places for them in an unbroken run", company->count);
    if (kept > 0) {
        reason_append(why, " with ");
        colour_name_sitter(problem, last_keeper, people->persons[last_keeper].asked, why);
        reason_append(why, "%s; clear a place", kept > 1 ? " and the others who keep theirs" : "");
        return GW_IMPOSSIBLE;
    }

    if (given.room != NO_ROOM && problem->room_count > 1)
        reason_append(why, " in %.80s", problem->rooms[given.room].name);
    reason_append(why, "; make the party smaller");
    return GW_IMPOSSIBLE;
}

/* At most every other place of a run can have one colour. */
static gw_status refuse_too_many_twins(const colour_problem *problem, const colour_company *company, gw_reason *why) {
    const colour_people *people = problem->people;
    for (uint32_t i = 0; i < company->count; i++) {
        colour_id colour = member_of(people, company, i)->asked.colour;
        if (!colour_is_real(colour) || problem->rules->group[colour] == COLOUR_NO_GROUP)
            continue;

        uint32_t twins = 0;
        for (uint32_t other = 0; other < company->count; other++)
            twins += member_of(people, company, other)->asked.colour == colour;
        if (twins <= (company->count + 1) / 2)
            continue;

        start_reason(people, company, why);
        if (company->count == 2)
            reason_append(why, "both");
        else
            reason_append(why, "%" PRIu32 " of them", twins);
        reason_append(why, " have %.60s, and such people may not sit side by side; change the roster",
                      problem->names[colour]);
        return GW_IMPOSSIBLE;
    }
    return GW_OK;
}

/* Must the two be further apart than the ends of a run of this length? */
static bool must_be_further(const colour_people *people, const colour_person *one, const colour_person *other,
                            uint32_t length) {
    for (uint32_t i = 0; i < one->company_count; i++) {
        const colour_company *company = &people->companies[one->companies[i]];
        if (!company->is_together && company->distance + 1 >= length && person_is_in(other, one->companies[i]))
            return true;
    }
    return false;
}

static gw_status refuse_together_and_apart(const colour_people *people, const colour_company *company, gw_reason *why) {
    for (uint32_t i = 0; i < company->count; i++)
        for (uint32_t k = i + 1; k < company->count; k++) {
            const colour_person *one = member_of(people, company, i);
            const colour_person *other = member_of(people, company, k);
            if (!must_be_further(people, one, other, company->count))
                continue;

            start_reason(people, company, why);
            reason_append(why, "%.60s and %.60s are also to be kept apart; change the roster", one->name, other->name);
            return GW_IMPOSSIBLE;
        }
    return GW_OK;
}

static gw_status refuse_party(const colour_problem *problem, uint32_t index, gw_reason *why) {
    const colour_company *company = &problem->people->companies[index];
    TRY(refuse_lack_of_run(problem, index, why));
    if (company->count > MOST_COMPARED)
        return GW_OK;

    TRY(refuse_too_many_twins(problem, company, why));
    return refuse_together_and_apart(problem->people, company, why);
}

static gw_status refuse_lack_of_space(seater *self, const colour_company *company, gw_reason *why) {
    const colour_problem *problem = self->problem;
    assert(company->count >= 2);
    company_room given = room_of(problem, company);
    bool has_room = !given.is_disputed && given.given == company->count && problem->room_count > 1;
    grid_reach reach = reach_make(REACH_WITHIN, company->distance);

    /* Each rules out no more than a square of places, so with more than that for all but one, they fit. */
    uint64_t side = MIN(2 * (uint64_t)company->distance + 1, problem->cells);
    if (!has_room && side * side < problem->cells / (company->count - 1))
        return GW_OK;

    uint32_t most = 0;
    room_range rooms = rooms_for(problem, has_room ? given.room : NO_ROOM);
    for (uint32_t room = rooms.first; room < rooms.end && most < company->count; room++) {
        uint32_t in_room;
        TRY(room_holds_apart(problem, room, problem->given, reach, self->limits, &in_room, why));
        most += in_room;
    }
    if (most >= company->count)
        return GW_OK;

    start_reason(self->people, company, why);
    reason_append(why, "at most %" PRIu32 " can sit", most);
    if (has_room)
        reason_append(why, " in %.80s", problem->rooms[given.room].name);
    reason_append(why, " with no two within %" PRIu32 " row%s and column%s of each other", company->distance,
                  PLURAL(company->distance), PLURAL(company->distance));
    return GW_IMPOSSIBLE;
}

static bool is_in_no_other_party(const colour_people *people, const colour_company *party) {
    for (uint32_t i = 0; i < party->count; i++) {
        const colour_person *member = member_of(people, party, i);
        for (uint32_t k = 0; k < member->company_count; k++) {
            const colour_company *other = &people->companies[member->companies[k]];
            if (other != party && other->is_together)
                return false;
        }
    }
    return true;
}

/* How many runs of this length do the rows hold side by side? */
static uint32_t count_runs(const colour_problem *problem, uint32_t length) {
    uint32_t runs = 0;
    for (const colour_room *room = problem->rooms; room < problem->rooms + problem->room_count; room++) {
        uint32_t so_far = 0;
        for (uint32_t place = room->first; place < colour_room_end(room); place++) {
            if ((place - room->first) % room->width == 0)
                so_far = 0;
            so_far = problem->given[place] == COLOUR_NO_CELL ? 0 : so_far + 1;
            runs += so_far > 0 && so_far % length == 0;
        }
    }
    return runs;
}

/* Each party of some size or more takes up a run of that size. Those that share people may share a run, and are left
 * out. */
static gw_status refuse_too_many_parties(seater *self, gw_reason *why) {
    const colour_people *people = self->people;
    uint32_t *of_size;
    TRY_NEW(of_size, people->count + 1, &self->scratch, why);
    for (const colour_company *party = people->companies; party < people->companies + people->company_count; party++)
        of_size[party->count] += party->is_together && is_in_no_other_party(people, party);

    uint32_t parties = 0;
    for (uint32_t size = (uint32_t)people->count; size > 1; size--) {
        if (of_size[size] == 0)
            continue;

        parties += of_size[size];
        uint32_t runs = count_runs(self->problem, size);
        if (parties > runs)
            return FAIL(why, GW_IMPOSSIBLE, GW_CODE_COMPANY,
                        "%" PRIu32 " parties of %" PRIu32 "%s are to sit together, but the rows hold only %" PRIu32
                        " unbroken runs of %" PRIu32 "; make some parties smaller, or add a room",
                        parties, size, parties > of_size[size] ? " or more" : "", runs, size);
        TRY(board_spend(&self->plan.board, self->problem->area, why));
    }
    return GW_OK;
}

gw_status people_refuse_by_company(seater *self, gw_reason *why) {
    if (self->people->company_count == 0)
        return GW_OK;
    TRY(refuse_kept_too_near(self, why));

    for (uint32_t index = 0; index < self->people->company_count; index++) {
        const colour_company *company = &self->people->companies[index];
        if (company->is_together)
            TRY(refuse_party(self->problem, index, why));
        else
            TRY(refuse_lack_of_space(self, company, why));
        TRY(board_spend(&self->plan.board, self->problem->area, why));
    }
    return refuse_too_many_parties(self, why);
}
