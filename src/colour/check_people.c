/* The checker of people. It knows only what each asked for, and where each is. */
#include "colour/people.h"

/* NULL if there is none. */
static const char *fault_of(const colour_people *people, const colour_person *person, colour_placement placed) {
    colour_placement asked = person->asked;
    bool keeps_place = asked.place != NO_PLACE;

    if (keeps_place && asked.place != placed.place)
        return "has moved from the place that the roster keeps";
    if (asked.room != NO_ROOM && asked.room != placed.room)
        return "is not in the room that the roster gives";
    if (colour_is_real(asked.colour) && asked.colour != placed.colour)
        return "does not have the colour that the roster gives";
    if (!keeps_place && !people->place_meets(people->hall, placed.place, person->needs))
        return "has a place that lacks what they need";
    return NULL;
}

gw_status colour_check_people(const colour_problem *problem, const colour_placement *placed, gw_reason *why) {
    const colour_people *people = problem->people;
    for (size_t i = 0; i < people->count; i++) {
        const colour_person *person = &people->persons[i];
        if (placed[i].place == NO_PLACE)
            return FAIL(why, GW_INVALID, GW_CODE_UNSEATED, "%.80s has no place; everyone must have one", person->name);

        const char *fault = fault_of(people, person, placed[i]);
        if (!fault)
            continue;

        reason_set(why, GW_INVALID, GW_CODE_PERSON, "%.80s, at ", person->name);
        colour_name_place(problem, placed[i].place, why);
        reason_append(why, ", %s", fault);
        return GW_INVALID;
    }
    return GW_OK;
}
