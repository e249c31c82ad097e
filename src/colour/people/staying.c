/* With those places kept, the quick proofs see at once what would take the complete search seconds: that every empty
 * desk is beside somebody of the late student's course, say. */
#include "colour/people/staying.h"

#include "colour/people/kept_problem.h"
#include "colour/people/match.h"
#include "colour/people/search.h"

uint32_t people_count_forced_moves(const colour_problem *problem) {
    uint32_t forced = 0;
    for (uint32_t person = 0; person < problem->people->count; person++)
        forced += problem->people->persons[person].was_seated && !person_could_stay(problem, problem->given, person);
    return forced;
}

static gw_status search_with_places_kept(colour_answer *answer, pool *scratch, bool *is_found, gw_reason *why) {
    const colour_problem *problem = answer->problem;
    kept_problem kept;
    TRY(kept_problem_open(&kept, problem, scratch, why));
    for (uint32_t index = 0; index < problem->people->count; index++) {
        const colour_person *person = &problem->people->persons[index];
        colour_id colour = person_staying_colour(person);
        if (person_could_stay(problem, problem->given, index))
            kept_problem_keep(&kept, index, person->earlier.place, colour);
    }

    colour_answer plan = {.problem = &kept.problem};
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
