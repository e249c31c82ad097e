#include "colour/people.h"

/* A longer list is cut short in a reason. */
enum { MOST_NAMED = 5 };

bool ask_is_within(const colour_ask *inner, const colour_ask *outer) {
    for (uint32_t kind = inner->first_kind; kind < inner->end_kind; kind++)
        if (ask_fit(inner, kind).faults == 0 && ask_fit(outer, kind).faults > 0)
            return false;
    return true;
}

uint32_t people_count_moves(const colour_answer *answer) {
    const colour_people *people = answer->problem->people;
    uint32_t moves = 0;
    for (size_t i = 0; i < people->count; i++)
        moves += colour_person_has_moved(&people->persons[i], answer->placed[i].place, answer->placed[i].colour);
    return moves;
}

uint64_t people_count_party_members(const colour_people *people) {
    uint64_t members = 0;
    for (uint32_t i = 0; i < people->company_count; i++)
        members += people->companies[i].is_together ? people->companies[i].count : 0;
    return members;
}

gw_status people_join_companies(colour_people *people, pool *owner, gw_reason *why) {
    const colour_company *companies = people->companies;
    for (size_t i = 0; i < people->count; i++)
        people->persons[i].company_count = 0;

    size_t memberships = 0;
    for (uint32_t company = 0; company < people->company_count; company++) {
        memberships += companies[company].count;
        for (uint32_t i = 0; i < companies[company].count; i++)
            people->persons[companies[company].members[i]].company_count++;
    }

    uint32_t *lists;
    TRY_NEW(lists, memberships, owner, why);
    for (colour_person *person = people->persons; person < people->persons + people->count; person++) {
        person->companies = lists;
        lists += person->company_count;
        person->company_count = 0;
    }

    for (uint32_t company = 0; company < people->company_count; company++)
        for (uint32_t i = 0; i < companies[company].count; i++) {
            colour_person *member = &people->persons[companies[company].members[i]];
            member->companies[member->company_count++] = company;
        }
    return GW_OK;
}

bool people_ask_anything(const colour_people *people) {
    for (uint32_t i = 0; i < people->ask_count; i++)
        if (people->asks[i].has_needs || people->asks[i].has_room)
            return true;

    for (uint32_t i = 0; i < people->kind_count; i++)
        if (people->kinds[i].is_reserved)
            return true;
    return people->keep_any_seat || people->company_count > 0;
}

void colour_name_sitter(const colour_problem *problem, uint32_t person, colour_placement at, gw_reason *why) {
    reason_append(why, "%.60s", problem->people->persons[person].name);
    if (colour_is_real(at.colour) && !problem->people->have_no_versions)
        reason_append(why, " (%.40s)", problem->names[at.colour]);

    reason_append(why, " in ");
    colour_name_place(problem, at.place, why);
}

static void start_item(size_t index, size_t count, gw_reason *why) {
    if (index > 0)
        reason_append(why, "%s", index + 1 == count ? " and " : ", ");
}

static void end_list(size_t count, gw_reason *why) {
    if (count > MOST_NAMED)
        reason_append(why, " and %zu more", count - MOST_NAMED);
}

void colour_name_people(const colour_people *people, const uint32_t *persons, size_t count, gw_reason *why) {
    for (size_t i = 0; i < MIN(count, MOST_NAMED); i++) {
        start_item(i, count, why);
        reason_append(why, "%.40s", people->persons[persons[i]].name);
    }
    end_list(count, why);
}

void colour_name_places(const colour_problem *problem, const uint32_t *places, size_t count, gw_reason *why) {
    for (size_t i = 0; i < MIN(count, MOST_NAMED); i++) {
        start_item(i, count, why);
        colour_name_place(problem, places[i], why);
    }
    end_list(count, why);

    for (size_t i = MOST_NAMED; i < MIN(count, GW_REASON_CELLS); i++)
        colour_add_to_reason(problem, places[i], why);
}
