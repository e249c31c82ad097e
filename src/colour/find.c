#include "colour/find.h"

#include "colour/check_people.h"
#include "colour/people/search.h"

gw_status colour_vouch_for(colour_answer *answer, budget *limits, gw_reason *why) {
    gw_status status = colour_check_answer(answer, limits, why);
    answer->exists = status == GW_OK;
    return status == GW_INVALID ? reason_withhold(why, "a plan") : status;
}

gw_status colour_find(colour_problem *problem, colour_effort effort, budget *limits, pool *owner, colour_answer *answer,
                      gw_reason *why) {
    if (!problem->people)
        return colour_solve(problem, effort, limits, owner, answer, why);

    TRY(colour_answer_open(answer, problem, owner, why));
    TRY(people_search(effort, limits, answer, why));
    return answer->exists ? colour_vouch_for(answer, limits, why) : GW_OK;
}
