#include "colour/complete.h"

#include "colour/best_effort.h"
#include "colour/fewest.h"
#include "colour/people.h"
#include "colour/quotas.h"

/* People who keep their places and versions come before equal shares. */
static bool shares_may_give_way(const colour_problem *problem) {
    return problem->people && problem->people->keep_any_seat;
}

static gw_status find_grid(colour_problem *problem, colour_request request, budget *limits, pool *owner,
                           colour_answer *answer, gw_reason *why) {
    colour_effort effort = request.is_brief ? EFFORT_BRIEF : EFFORT_FULL;
    if (request.wants_fewest)
        return colour_solve_fewest(problem, effort, limits, owner, answer, why);

    gw_status status = colour_solve(problem, effort, limits, owner, answer, why);
    if (status != GW_IMPOSSIBLE || !shares_may_give_way(problem) || !colour_free_shares(problem))
        return status;

    TRY(colour_solve(problem, effort, limits, owner, answer, why));
    answer->shares_gave_way = true;
    return GW_OK;
}

static gw_status make_best_effort(colour_problem *problem, budget *limits, pool *owner, colour_answer *answer,
                                  gw_reason *why) {
    TRY(colour_answer_open(answer, problem, owner, why));
    TRY(colour_best_effort(answer, limits, owner, why));
    if (!answer->exists || !problem->people)
        return GW_OK;

    gw_status status = colour_people_seat(answer, limits, owner, why);
    if (status != GW_IMPOSSIBLE && status != GW_INVALID)
        return status;

    answer->exists = false;
    answer->clashes.count = 0;
    return GW_OK;
}

/* Returns the outcome, which stays that of `refusal` unless the grid turns out to have no clash after all. */
static gw_status fall_back(colour_problem *problem, budget *limits, pool *owner, colour_answer *answer,
                           gw_reason *refusal) {
    gw_reason failure;
    gw_status status = make_best_effort(problem, limits, owner, answer, &failure);
    if (status != GW_OK) {
        answer->exists = false;
        answer->clashes.count = 0;
        *refusal = failure;
        return status;
    }
    if (!answer->exists)
        return refusal->status;

    const clash_list *clashes = &answer->clashes;
    if (clashes->count == 0)
        return GW_OK;

    refusal->cell_count = 0;
    for (size_t i = 0; i < MIN(clashes->count, GW_REASON_CELLS); i++) {
        colour_add_to_reason(problem, clashes->kept[i].one, refusal);
        colour_add_to_reason(problem, clashes->kept[i].other, refusal);
    }
    return refusal->status;
}

/* The search has seen to it that the grid can meet the demands, so a failure here is ours. */
static gw_status seat_people(colour_answer *answer, budget *limits, pool *owner, gw_reason *why) {
    gw_status status = colour_people_seat(answer, limits, owner, why);
    answer->exists = status == GW_OK;
    if (status != GW_INVALID && status != GW_IMPOSSIBLE)
        return status;

    return reason_withhold(why, "a plan");
}

gw_status colour_complete(colour_problem *problem, colour_request request, budget *limits, pool *owner,
                          colour_answer *answer, gw_reason *why) {
    if (request.takes_best_effort)
        budget_hold_back(limits);
    gw_status status = find_grid(problem, request, limits, owner, answer, why);
    budget_release(limits);
    if (status == GW_OK && !answer->exists)
        return FAIL(why, GW_UNDECIDED, GW_CODE_TIME_LIMIT, "a brief search found no colouring; allow more time");

    bool is_refused = status == GW_IMPOSSIBLE || status == GW_UNDECIDED;
    if (is_refused && request.takes_best_effort)
        return fall_back(problem, limits, owner, answer, why);
    TRY(status);

    return problem->people ? seat_people(answer, limits, owner, why) : GW_OK;
}

static uint32_t colours_used(const colour_answer *answer) {
    uint32_t used = 1;
    for (uint32_t place = 0; place < answer->problem->area; place++)
        if (colour_is_real(answer->cells[place]))
            used = MAX(used, answer->cells[place] + 1U);
    return used;
}

gw_status colour_judge(colour_problem *problem, const colour_answer *answer, bool wants_fewest, budget *limits,
                       gw_reason *why) {
    if (wants_fewest)
        TRY(colour_share_out(problem, colours_used(answer), why));
    if (shares_may_give_way(problem))
        colour_free_shares(problem);
    return colour_check(problem, answer->cells, limits, why);
}
