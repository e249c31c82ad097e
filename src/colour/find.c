#include "colour/find.h"

#include "colour/people/search.h"

gw_status colour_find(colour_problem *problem, colour_effort effort, budget *limits, pool *owner, colour_answer *answer,
                      gw_reason *why) {
    if (!problem->people)
        return colour_solve(problem, effort, limits, owner, answer, why);

    TRY(colour_answer_open(answer, problem, owner, why));
    TRY(people_search(effort, limits, answer, why));
    return answer->exists ? colour_vouch_for(answer, limits, why) : GW_OK;
}

bool colour_numbers_may_help(const gw_reason *refusal) {
    gw_code code = gw_reason_code(refusal);
    return code != GW_CODE_PINS && code != GW_CODE_NEEDS && code != GW_CODE_COMPANY;
}
