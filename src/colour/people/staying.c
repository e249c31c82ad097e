/* With those places kept, the quick proofs see at once what would take the complete search seconds: that every empty
 * desk is beside somebody of the late student's course, say. */
#include "colour/people/staying.h"

#include <string.h>

#include "colour/people/match.h"
#include "colour/people/search.h"

uint32_t people_count_forced_moves(const colour_problem *problem) {
    uint32_t forced = 0;
    for (uint32_t person = 0; person < problem->people->count; person++)
        forced += problem->people->persons[person].was_seated && !person_could_stay(problem, problem->given, person);
    return forced;
}

static gw_status keep_places(const colour_problem *problem, pool *owner, colour_problem *kept, colour_people *people,
                             gw_reason *why) {
    colour_id *given;
    uint32_t *keepers;
    TRY(colour_problem_copy(problem, owner, kept, &given, why));
    TRY_NEW(keepers, problem->area, owner, why);
    memcpy(keepers, problem->people->keepers, problem->area * sizeof *keepers);

    *people = *problem->people;
    people->keepers = keepers;
    kept->people = people;
    TRY_NEW(people->persons, people->count, owner, why);

    for (uint32_t index = 0; index < people->count; index++) {
        colour_person *person = &people->persons[index];
        *person = problem->people->persons[index];
        if (!person_could_stay(problem, problem->given, index))
            continue;

        uint32_t home = person->earlier.place;
        keepers[home] = index;
        person->asked.place = home;
        if (person->had_colour)
            person->asked.colour = person->earlier.colour;
        if (!colour_is_real(given[home]))
            given[home] = person->asked.colour;
    }
    return GW_OK;
}

static gw_status search_with_places_kept(colour_answer *answer, pool *scratch, bool *is_found, gw_reason *why) {
    colour_problem kept;
    colour_people people;
    colour_answer plan = {.problem = &kept};
    TRY(keep_places(answer->problem, scratch, &kept, &people, why));
    TRY(colour_answer_make_space(&plan, scratch, why));
    TRY(people_search(EFFORT_GLANCE, scratch->budget, &plan, why));

    *is_found = plan.exists;
    if (plan.exists)
        colour_answer_take(answer, &plan);
    return GW_OK;
}

gw_status people_try_all_staying(colour_answer *answer, budget *limits, bool *is_found, gw_reason *why) {
    pool scratch = {.budget = limits};
    *is_found = false;
    gw_status status = search_with_places_kept(answer, &scratch, is_found, why);
    pool_free(&scratch);
    return status;
}
