#include "colour/complete.h"

#include "colour/best_effort.h"
#include "colour/check_people.h"
#include "colour/fewest.h"
#include "colour/find.h"
#include "colour/looks/spread.h"
#include "colour/people/blame.h"
#include "colour/people/fewest_rooms.h"
#include "colour/people/polish.h"
#include "colour/quotas.h"
#include "colour/revise/revise.h"

enum { MOST_CELLS_MEASURED = 1 << 16 };

/* People who keep their places and versions come before equal shares. */
static bool shares_may_give_way(const colour_problem *problem) {
    return problem->people && problem->people->keep_any_seat;
}

static gw_status find_legal_answer(colour_problem *problem, colour_request request, budget *limits, pool *owner,
                                   colour_answer *answer, gw_reason *why) {
    colour_effort effort = request.is_brief ? EFFORT_BRIEF : EFFORT_FULL;
    if (request.wants_fewest)
        return colour_solve_fewest(problem, effort, limits, owner, answer, why);

    gw_status status = colour_find(problem, effort, limits, owner, answer, why);
    if (status != GW_IMPOSSIBLE || !shares_may_give_way(problem) || !colour_free_shares(problem))
        return status;
    return colour_find(problem, effort, limits, owner, answer, why);
}

static gw_status name_who_is_to_blame(const colour_problem *problem, budget *limits, gw_reason *why) {
    gw_reason refusal = *why;
    TRY(people_blame(problem, limits, &refusal, why));
    *why = refusal;
    return GW_IMPOSSIBLE;
}

/* A refusal that no more colours would lift has stopped the search for the fewest too soon. A best effort takes as many
 * as the bare grid needs. */
static gw_status take_enough_colours(colour_problem *problem, budget *limits, pool *owner, gw_reason *why) {
    colour_problem bare = *problem;
    bare.people = NULL;
    colour_answer painted = {.problem = &bare};
    gw_status status = colour_solve_fewest(&bare, EFFORT_BRIEF, limits, owner, &painted, why);
    if (status != GW_IMPOSSIBLE && status != GW_UNDECIDED)
        TRY(status);

    uint32_t needed = painted.exists ? bare.colour_count : 0;
    return colour_share_out(problem, MAX(problem->colour_count, needed), why);
}

static gw_status make_best_effort(colour_problem *problem, colour_request request, budget *limits, pool *owner,
                                  colour_answer *answer, bool *is_legal, gw_reason *why) {
    if (request.wants_fewest && problem->people)
        TRY(take_enough_colours(problem, limits, owner, why));
    TRY(colour_answer_open(answer, problem, owner, why));
    TRY(colour_best_effort(answer, request.wants_spread, limits, owner, why));

    *is_legal = answer->exists && answer->clashes.count == 0 && answer->breaches.count == 0 &&
                colour_check_counts(problem, answer->cells, why) == GW_OK;
    return GW_OK;
}

/* Returns the outcome, which stays that of `refusal` unless the answer turns out to keep every rule after all. */
static gw_status fall_back(colour_problem *problem, colour_request request, budget *limits, pool *owner,
                           colour_answer *answer, gw_reason *refusal) {
    gw_reason failure;
    bool is_legal;
    gw_status status = make_best_effort(problem, request, limits, owner, answer, &is_legal, &failure);
    if (status != GW_OK) {
        answer->exists = false;
        answer->clashes.count = 0;
        *refusal = failure;
        return status;
    }
    if (is_legal)
        return GW_OK;

    const clash_list *clashes = &answer->clashes;
    if (clashes->count > 0)
        refusal->cell_count = 0;
    for (size_t i = 0; i < MIN(clashes->count, GW_REASON_CELLS); i++) {
        colour_add_to_reason(problem, clashes->kept[i].one, refusal);
        colour_add_to_reason(problem, clashes->kept[i].other, refusal);
    }
    return refusal->status;
}

static gw_status improve(colour_request request, budget *limits, colour_answer *answer, gw_reason *why) {
    const colour_problem *problem = answer->problem;
    if (!problem->people && !problem->earlier && !request.wants_spread)
        return GW_OK;

    if (request.wants_fewest_rooms)
        TRY(people_use_fewest_rooms(answer, limits, why));
    else if (problem->people)
        TRY(people_polish(answer, EVERY_AIM, limits, why));
    else if (problem->earlier)
        TRY(colour_revise(answer, limits, why));

    if (request.wants_spread)
        TRY(colour_spread(answer, limits, why));
    return colour_vouch_for(answer, limits, why);
}

static gw_status complete(colour_problem *problem, colour_request request, budget *limits, pool *owner,
                          colour_answer *answer, gw_reason *why) {
    if (request.takes_best_effort)
        budget_hold_back(limits);
    gw_status status = find_legal_answer(problem, request, limits, owner, answer, why);

    bool is_for_people = problem->people && !request.is_brief;
    if (is_for_people && status == GW_IMPOSSIBLE && gw_reason_code(why) == GW_CODE_EXHAUSTED)
        status = name_who_is_to_blame(problem, limits, why);
    budget_release(limits);

    if (status == GW_OK && !answer->exists)
        return FAIL(why, GW_UNDECIDED, GW_CODE_TIME_LIMIT, "a brief search found no colouring; allow more time");

    bool is_refused = status == GW_IMPOSSIBLE || status == GW_UNDECIDED;
    if (is_refused && request.takes_best_effort)
        return fall_back(problem, request, limits, owner, answer, why);
    TRY(status);

    return request.is_brief ? GW_OK : improve(request, limits, answer, why);
}

static gw_status list_movers(colour_answer *answer, pool *owner, gw_reason *why) {
    const colour_people *people = answer->problem->people;
    TRY_NEW(answer->movers, people_count_moves(answer), owner, why);
    for (uint32_t person = 0; person < people->count; person++) {
        colour_placement now = answer->placed[person];
        if (colour_person_has_moved(&people->persons[person], now.place, now.colour))
            answer->movers[answer->mover_count++] = person;
    }
    return GW_OK;
}

/* On a grid too large to look at, that would be a good part of the time, so it is left to those who ask. */
static bool looks_matter(const colour_answer *answer, colour_request request) {
    const colour_problem *problem = answer->problem;
    if (request.is_brief || answer->letters)
        return false;
    if (request.wants_spread || problem->run_rule_count > 0)
        return true;
    return !problem->people && problem->area <= MOST_CELLS_MEASURED;
}

gw_status colour_complete(colour_problem *problem, colour_request request, budget *limits, pool *owner,
                          colour_answer *answer, gw_reason *why) {
    gw_status status = complete(problem, request, limits, owner, answer, why);
    if (answer->exists && problem->people)
        TRY(list_movers(answer, owner, why));
    if (answer->exists && looks_matter(answer, request))
        TRY(colour_measure_looks(problem, answer->cells, limits, &answer->looks, why));
    return status;
}

static uint32_t colours_used(const colour_answer *answer) {
    uint32_t used = 1;
    for (uint32_t place = 0; place < answer->problem->area; place++)
        if (colour_is_real(answer->cells[place]))
            used = MAX(used, answer->cells[place] + 1U);
    return used;
}

gw_status colour_judge(colour_problem *problem, colour_answer *answer, colour_request request, budget *limits,
                       pool *owner, gw_reason *why) {
    if (request.wants_fewest)
        TRY(colour_share_out(problem, colours_used(answer), why));
    if (shares_may_give_way(problem))
        colour_free_shares(problem);
    if (!problem->people || looks_matter(answer, request))
        TRY(colour_measure_looks(problem, answer->cells, limits, &answer->looks, why));

    /* A reason has space for only so many cells, so a picture goes by these marks. */
    bool *is_faulty;
    TRY_NEW(is_faulty, problem->area, owner, why);
    gw_status verdict = colour_check_answer(answer, is_faulty, limits, why);
    if (verdict == GW_INVALID && gw_reason_code(why) == GW_CODE_CLASH)
        answer->clashes.is_faulty = is_faulty;
    return verdict;
}
