/* The checker's tests of single cells and of counts. Those of pairs of cells are in check_clashes.c. */
#include "colour/check.h"

static bool some_stay_empty(const colour_problem *problem) {
    return problem->filled < problem->cells;
}

/* May an answer show this, where the problem gives that? */
static bool is_allowed(const colour_problem *problem, colour_id given, colour_id shown) {
    if (given != COLOUR_OPEN && given != COLOUR_SOME)
        return shown == given;
    if (shown < problem->colour_count)
        return true;
    return shown == COLOUR_EMPTY && given == COLOUR_OPEN && some_stay_empty(problem);
}

/* Starts a reason with where the place is. */
static void start_reason_at(const colour_problem *problem, uint32_t place, gw_code code, gw_reason *why) {
    reason_set(why, GW_INVALID, code, "%s", "");
    colour_name_place(problem, place, why);
}

static gw_status refuse_cell(const colour_problem *problem, uint32_t place, colour_id shown, gw_reason *why) {
    colour_id given = problem->given[place];

    if (given == COLOUR_NO_CELL) {
        start_reason_at(problem, place, GW_CODE_OUTSIDE, why);
        reason_append(why, " is not a cell of the map; write '.' there");
    } else if (colour_is_real(given)) {
        const char *shown_name = colour_is_real(shown) ? problem->names[shown] : "no colour";
        start_reason_at(problem, place, GW_CODE_MOVED, why);
        reason_append(why, " is pinned to %.80s, but has %.80s", problem->names[given], shown_name);
    } else if (shown == COLOUR_NO_CELL && some_stay_empty(problem)) {
        start_reason_at(problem, place, GW_CODE_UNFILLED, why);
        reason_append(why, " is missing; give it a colour, or '-' to leave it empty");
    } else {
        start_reason_at(problem, place, GW_CODE_UNFILLED, why);
        reason_append(why, " has no colour; it must have one");
    }
    return GW_INVALID;
}

/* Checks each place against the map and the pins, and counts each colour on the way. */
static gw_status check_cells(const colour_problem *problem, const colour_id *answer, uint32_t *counts, gw_reason *why) {
    uint32_t filled = 0;
    for (uint32_t place = 0; place < problem->area; place++) {
        colour_id shown = answer[place];
        if (!is_allowed(problem, problem->given[place], shown))
            return refuse_cell(problem, place, shown, why);

        if (shown < problem->colour_count) {
            counts[shown]++;
            filled++;
        }
    }

    if (filled != problem->filled)
        return FAIL(why, GW_INVALID, GW_CODE_COUNT, "%" PRIu32 " cells are filled, but there must be %" PRIu32, filled,
                    problem->filled);
    return GW_OK;
}

/* Starts a reason with how many cells the colour fills, and which. */
static void start_count_reason(const colour_problem *problem, const colour_id *answer, uint32_t colour, uint32_t count,
                               gw_reason *why) {
    reason_set(why, GW_INVALID, GW_CODE_COUNT, "%.80s fills %" PRIu32 " cell%s", problem->names[colour], count,
               PLURAL(count));

    for (uint32_t place = 0; place < problem->area && why->cell_count < GW_REASON_CELLS; place++)
        if (answer[place] == colour)
            colour_add_to_reason(problem, place, why);
}

static gw_status check_quotas(const colour_problem *problem, const colour_id *answer, const uint32_t *counts,
                              gw_reason *why) {
    for (uint32_t colour = 0; colour < problem->colour_count; colour++) {
        colour_quota quota = problem->quotas[colour];
        uint32_t count = counts[colour];
        if (count >= quota.least && count <= quota.most)
            continue;

        start_count_reason(problem, answer, colour, count, why);
        if (quota.least == quota.most)
            reason_append(why, ", but must fill exactly %" PRIu32, quota.least);
        else if (count < quota.least)
            reason_append(why, ", but must fill at least %" PRIu32, quota.least);
        else
            reason_append(why, ", but must fill at most %" PRIu32, quota.most);
        return GW_INVALID;
    }
    return GW_OK;
}

static gw_status check_shares(const colour_problem *problem, const colour_id *answer, const uint32_t *counts,
                              gw_reason *why) {
    uint32_t rarest = 0;
    uint32_t fewest = UINT32_MAX;
    for (uint32_t colour = 0; colour < problem->colour_count; colour++)
        if (problem->quotas[colour].shares && counts[colour] < fewest) {
            rarest = colour;
            fewest = counts[colour];
        }

    for (uint32_t colour = 0; colour < problem->colour_count; colour++) {
        if (!problem->quotas[colour].shares || counts[colour] <= fewest + 1)
            continue;

        start_count_reason(problem, answer, colour, counts[colour], why);
        reason_append(why, " and %.80s %" PRIu32 ", but they must share equally, within 1", problem->names[rarest],
                      fewest);
        return GW_INVALID;
    }
    return GW_OK;
}

gw_status colour_check_counts(const colour_problem *problem, const colour_id *answer, gw_reason *why) {
    uint32_t counts[COLOUR_MOST_COLOURS] = {0};
    TRY(check_cells(problem, answer, counts, why));
    TRY(check_quotas(problem, answer, counts, why));
    return check_shares(problem, answer, counts, why);
}

gw_status colour_check(const colour_problem *problem, const colour_id *answer, const uint32_t *sitters, bool *is_faulty,
                       budget *limits, gw_reason *why) {
    colour_clash kept[CLASHES_A_REASON];
    clash_list found = {.kept = kept, .capacity = COUNT_OF(kept), .is_faulty = is_faulty};
    TRY(colour_find_clashes(problem, answer, limits, &found, why));
    if (found.count == 0)
        return colour_check_counts(problem, answer, why);

    reason_set(why, GW_INVALID, GW_CODE_CLASH, "%s", "");
    colour_describe_clashes(problem, answer, sitters, &found, why);
    return GW_INVALID;
}
