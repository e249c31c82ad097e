/* `colour`: solving, with what the options ask for round it. */
#include "base/steering.h"
#include "colour/solve.h"
#include "job/colour/state.h"

enum { MOST_CLASHES_NOTED = 20 };

static gw_status search(gw_result *result, colour_effort effort, const char **method, gw_reason *why) {
    colour_state *self = result->state;
    return colour_solve(&self->problem, effort, &result->budget, self->answer, method, why);
}

/* The first colours must include all that are pinned, kept or asked for. */
static uint32_t least_colours(const colour_state *self) {
    uint32_t least = 1;
    for (uint32_t place = 0; place < self->problem.area; place++)
        least = colour_is_real(self->given[place]) ? MAX(least, self->given[place] + 1U) : least;
    for (size_t person = 0; self->people && person < self->people->count; person++)
        least = colour_is_real(self->asked[person].colour) ? MAX(least, self->asked[person].colour + 1U) : least;
    return least;
}

/* Tries each number of colours in turn, briefly but for the last, until one works. `is_open` marks those that were not
 * decided. */
static gw_status climb(gw_result *result, bool *is_open, uint32_t *best, const char **method, gw_reason *why) {
    colour_state *self = result->state;
    uint32_t most = self->colours.names.count;
    for (uint32_t count = least_colours(self); !*best; count++) {
        gw_status status = GW_OK;
        TRY(colour_job_count(self, count, why));
        if (count == most || steer_into(&result->budget, "brief-tries", true))
            status = search(result, count == most ? EFFORT_FULL : EFFORT_BRIEF, method, why);

        bool more_may_help = status == GW_IMPOSSIBLE && count < most &&
                             !(gw_reason_code(why) == GW_CODE_PINS || gw_reason_code(why) == GW_CODE_NEEDS);
        if (status != GW_OK && !more_may_help)
            return status;
        *best = *method ? count : 0;
        is_open[count] = status == GW_OK && !*method;
    }
    return GW_OK;
}

/* Searches in full, downward, through the numbers that were left open. */
static gw_status descend(gw_result *result, const bool *is_open, uint32_t *best, const char **method, gw_reason *why) {
    colour_state *self = result->state;
    colour_id *other;
    TRY_NEW(other, self->problem.area, &result->memory, why);
    for (uint32_t count = self->colours.names.count; count > 0; count--) {
        const char *found;
        if (!is_open[count])
            continue;

        TRY(colour_job_count(self, count, why));
        gw_status status = colour_solve(&self->problem, EFFORT_FULL, &result->budget, other, &found, why);
        if (status == GW_IMPOSSIBLE)
            continue;
        TRY(status);
        memcpy(self->answer, other, self->problem.area * sizeof *other);
        *method = found;
        *best = count;
    }
    return GW_OK;
}

/* Equal shares may work for some number of colours and not for a larger one, so each needs a proof of its own. */
static gw_status find_fewest(gw_result *result, const char **method, gw_reason *why) {
    colour_state *self = result->state;
    uint32_t most = self->colours.names.count, best = 0;
    bool *is_open;
    TRY_NEW(is_open, most + 1, &result->memory, why);
    gw_status climbed = climb(result, is_open, &best, method, why);
    if (climbed != GW_OK && climbed != GW_IMPOSSIBLE)
        return climbed;

    gw_reason later;
    uint32_t last_tried = self->problem.colour_count;
    gw_status descended = descend(result, is_open, &best, method, &later);
    TRY(colour_job_count(self, best ? best : last_tried, why));
    if (descended != GW_OK && !(best && descended == GW_UNDECIDED)) {
        *why = later;
        return descended;
    }
    if (!best)
        return climbed;

    self->fewest = descended == GW_OK ? 1 : -1;
    note(&result->summary, "%" PRIu32 " colour%s: %s.", best, PLURAL(best),
         self->fewest > 0 ? "the fewest, proven"
                          : "the fewest found, but a limit came before fewer were ruled out, so this is not proven");
    return GW_OK;
}

/* People who keep their places and versions come before equal shares. */
static gw_status search_with_give(gw_result *result, const char **method, gw_reason *why) {
    colour_state *self = result->state;
    gw_status status = search(result, EFFORT_FULL, method, why);
    bool has_shares = false;
    if (status != GW_IMPOSSIBLE || !self->has_kept_people)
        return status;
    for (colour_quota *quota = self->quotas; quota < self->quotas + self->problem.colour_count; quota++)
        if (quota->shares) {
            *quota = (colour_quota){0, self->problem.filled, quota->target, false};
            has_shares = true;
        }
    if (has_shares && (status = search(result, EFFORT_FULL, method, why)) == GW_OK)
        note(&result->summary, "Equal shares gave way, so that nobody had to move.");
    return status;
}

static void note_clashes(gw_result *result) {
    const colour_state *self = result->state;
    uint64_t count = self->clashes.count;
    note(&result->warnings, "This is a best effort: it keeps the counts and pins, and has %s%" PRIu64 " clash%s.",
         self->clashes.has_more ? "at least " : "", count, count == 1 ? "" : "es");
    for (size_t i = 0; i < MIN(count, MOST_CLASHES_NOTED); i++) {
        gw_reason line;
        reason_clear(&line);
        colour_describe_clashes(&self->problem, self->answer, &(clash_list){&self->clashes.kept[i], 1, 1, false},
                                &line);
        note(&result->warnings, "Clash: %s.", line.message);
    }
    if (count > MOST_CLASHES_NOTED)
        note(&result->warnings, "The JSON output lists the other clashes, up to %d.", MOST_CLASHES_KEPT);
}

/* Returns the outcome, which stays `failure` unless the grid turns out to have no clash after all. */
static gw_status make_best_effort(gw_result *result, gw_status failure, gw_reason *why) {
    colour_state *self = result->state;
    gw_reason other;
    budget_release(&result->budget);
    gw_status status = colour_best_effort(&self->problem, &result->budget, self->answer, &self->has_answer, &other);
    self->clashes.capacity = MOST_CLASHES_KEPT;
    TRY_NEW(self->clashes.kept, MOST_CLASHES_KEPT, &result->memory, why);
    if (status == GW_OK && self->has_answer)
        status = colour_find_clashes(&self->problem, self->answer, &result->budget, &self->clashes, &other);
    if (status == GW_OK && self->has_answer && self->people)
        status = colour_people_seat(result, &other);
    if (status != GW_OK && status != GW_IMPOSSIBLE && status != GW_INVALID)
        return (*why = other).status;
    result->has_output = self->has_answer &= status == GW_OK;
    if (!self->has_answer) {
        note(&result->warnings,
             "There is no best effort, as no way was found to keep even the counts, pins and needs.");
        return failure;
    }
    if (!self->clashes.count) {
        note(&result->summary, "The search for a best effort found a grid with no clash; checked.");
        return GW_OK;
    }
    why->cell_count = 0;
    for (size_t i = 0; i < MIN(self->clashes.count, GW_REASON_CELLS); i++) {
        colour_blame(&self->problem, self->clashes.kept[i].one, why);
        colour_blame(&self->problem, self->clashes.kept[i].other, why);
    }
    note_clashes(result);
    return failure;
}

static gw_status solve(gw_result *result, gw_reason *why) {
    const gw_job *job = result->job;
    const char *method = NULL;
    colour_state *self;
    TRY_NEW(self, 1, &result->memory, why);
    result->state = self;
    if (result->contest.bytes)
        return colour_contest_solve(result, why);
    TRY(colour_job_read(result, why));
    TRY(colour_job_count(self, self->colours.names.count, why));
    if (option_given(&job->options, OPTION_BEST_EFFORT))
        budget_hold_back(&result->budget);
    gw_status status = option_given(&job->options, OPTION_FEWEST) ? find_fewest(result, &method, why)
                                                                  : search_with_give(result, &method, why);
    if (status == GW_IMPOSSIBLE)
        status = colour_advise(result, why);
    if ((status == GW_IMPOSSIBLE || status == GW_UNDECIDED) && option_given(&job->options, OPTION_BEST_EFFORT))
        return make_best_effort(result, status, why);
    TRY(status);
    self->has_answer = true;
    if (self->people && (status = colour_people_seat(result, why)) != GW_OK)
        return why->status = status == GW_INVALID || status == GW_IMPOSSIBLE ? GW_INTERNAL_ERROR : status;
    note(&result->summary,
         "Filled %" PRIu32 " of %" PRIu32 " %s with %" PRIu32
         " colour%s, by %s; checked. Another --seed gives another.",
         self->problem.filled, self->problem.cells, self->people ? "places" : "cells", self->problem.colour_count,
         PLURAL(self->problem.colour_count), method);
    return GW_OK;
}

const job_type colour_job_type = {solve, colour_job_check, colour_job_write, colour_job_draw};
