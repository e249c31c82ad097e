#include "colour/check.h"

static gw_status refuse_cell(const colour_problem *problem, uint32_t place, colour_id shown, gw_reason *why) {
    colour_id given = problem->given[place];
    reason_set(why, GW_INVALID,
               given == COLOUR_NO_CELL ? "outside"
               : colour_is_real(given) ? "moved"
                                       : "unfilled",
               "%s", "");
    colour_name_place(problem, place, why);
    if (given == COLOUR_NO_CELL)
        reason_append(why, " is not a cell of the map; write '.' there");
    else if (colour_is_real(given))
        reason_append(why, " is pinned to %.80s, but has %.80s", problem->names[given],
                      colour_is_real(shown) ? problem->names[shown] : "no colour");
    else if (shown == COLOUR_NO_CELL && problem->filled < problem->cells)
        reason_append(why, " is missing; give it a colour, or '-' to leave it empty");
    else
        reason_append(why, " has no colour; it must have one");
    return GW_INVALID;
}

static gw_status refuse_count(const colour_problem *problem, const colour_id *answer, uint32_t colour, uint32_t count,
                              gw_reason *why) {
    reason_set(why, GW_INVALID, "count", "%.80s fills %" PRIu32 " cell%s", problem->names[colour], count,
               PLURAL(count));
    for (uint32_t place = 0; place < problem->area && why->cell_count < GW_REASON_CELLS; place++)
        if (answer[place] == colour)
            colour_blame(problem, place, why);
    return GW_INVALID;
}

gw_status colour_check_counts(const colour_problem *problem, const colour_id *answer, gw_reason *why) {
    uint32_t counts[COLOUR_MOST_COLOURS] = {0}, filled = 0, rarest = UINT32_MAX;
    for (uint32_t place = 0; place < problem->area; place++) {
        colour_id given = problem->given[place], shown = answer[place];
        bool is_colour = shown < problem->colour_count;
        bool may_be_empty = given == COLOUR_OPEN && problem->filled < problem->cells;
        if (given == COLOUR_OPEN || given == COLOUR_SOME ? !is_colour && !(may_be_empty && shown == COLOUR_EMPTY)
                                                         : shown != given)
            return refuse_cell(problem, place, shown, why);
        filled += is_colour;
        counts[is_colour ? shown : 0] += is_colour;
    }
    if (filled != problem->filled)
        return FAIL(why, GW_INVALID, "count", "%" PRIu32 " cells are filled, but there must be %" PRIu32, filled,
                    problem->filled);
    for (uint32_t k = 0; k < problem->colour_count; k++) {
        colour_quota quota = problem->quotas[k];
        rarest = quota.shares && (rarest == UINT32_MAX || counts[k] < counts[rarest]) ? k : rarest;
        if (counts[k] >= quota.least && counts[k] <= quota.most)
            continue;
        refuse_count(problem, answer, k, counts[k], why);
        reason_append(why, ", but must fill %s %" PRIu32,
                      quota.least == quota.most ? "exactly"
                      : counts[k] < quota.least ? "at least"
                                                : "at most",
                      counts[k] < quota.least ? quota.least : quota.most);
        return GW_INVALID;
    }
    for (uint32_t k = 0; k < problem->colour_count; k++)
        if (problem->quotas[k].shares && counts[k] > counts[rarest] + 1) {
            refuse_count(problem, answer, k, counts[k], why);
            reason_append(why, " and %.80s %" PRIu32 ", but they must share equally, within 1", problem->names[rarest],
                          counts[rarest]);
            return GW_INVALID;
        }
    return GW_OK;
}

static bool reaches(const colour_rule *rule, uint32_t down, uint32_t across) {
    return down <= rule->down && across <= rule->across && (rule->is_box || !down || !across);
}

static bool are_twins(const colour_rule *rule, colour_id one, colour_id other) {
    return colour_is_real(one) && colour_is_real(other) && rule->group[one] == rule->group[other] &&
           rule->group[one] != COLOUR_NO_GROUP;
}

/* Compares `count` places with those `down` and `across` from them. A pair belongs to the first rule that it breaks. */
static void compare(const colour_problem *problem, const colour_id *answer, uint32_t rule, uint32_t first,
                    uint32_t second, uint32_t count, uint32_t down, uint32_t across, clash_list *found) {
    for (uint32_t i = 0; i < count; i++) {
        colour_id one = answer[first + i], other = answer[second + i];
        if (!are_twins(&problem->rules[rule], one, other))
            continue;
        uint32_t earlier = 0;
        while (earlier < rule &&
               !(reaches(&problem->rules[earlier], down, across) && are_twins(&problem->rules[earlier], one, other)))
            earlier++;
        if (earlier == rule && found->count++ < found->capacity)
            found->kept[found->count - 1] = (colour_clash){first + i, second + i, rule};
    }
}

gw_status colour_find_clashes(const colour_problem *problem, const colour_id *answer, budget *limits, clash_list *found,
                              gw_reason *why) {
    uint64_t work = 0;
    for (const colour_room *room = problem->rooms; room < problem->rooms + problem->room_count; room++)
        for (uint32_t row = 0; row < room->height; row++)
            for (uint32_t index = 0; index < problem->rule_count; index++) {
                const colour_rule *rule = &problem->rules[index];
                for (uint32_t down = 0; down <= rule->down && row + down < room->height; down++)
                    for (uint32_t across = !down; across < room->width && reaches(rule, down, across); across++) {
                        uint32_t here = room->first + row * room->width, there = here + down * room->width;
                        compare(problem, answer, index, here, there + across, room->width - across, down, across,
                                found);
                        if (down && across)
                            compare(problem, answer, index, here + across, there, room->width - across, down, across,
                                    found);
                        if ((work += room->width) >> 20) {
                            work = 0;
                            TRY(budget_poll_cancel(limits, why));
                        }
                    }
            }
    return GW_OK;
}

void colour_describe_clashes(const colour_problem *problem, const colour_id *answer, const clash_list *found,
                             gw_reason *why) {
    colour_clash first = found->kept[0];
    reason_append(why, "%.80s at ", problem->names[answer[first.one]]);
    colour_name_place(problem, first.one, why);
    reason_append(why, " and %.80s at ", problem->names[answer[first.other]]);
    colour_name_place(problem, first.other, why);
    if (first.rule)
        reason_append(why, " break --apart %.80s", problem->rules[first.rule].text);
    else
        reason_append(why, " share a side, so must differ");
    if (found->count > 1)
        reason_append(why, " (%" PRIu64 " clashes in all)", found->count);
    for (size_t i = 1; i < MIN(found->count, found->capacity); i++) {
        colour_blame(problem, found->kept[i].one, why);
        colour_blame(problem, found->kept[i].other, why);
    }
}

gw_status colour_check(const colour_problem *problem, const colour_id *answer, budget *limits, gw_reason *why) {
    colour_clash kept[GW_REASON_CELLS / 2];
    clash_list found = {kept, COUNT_OF(kept), 0};
    TRY(colour_find_clashes(problem, answer, limits, &found, why));
    if (!found.count)
        return colour_check_counts(problem, answer, why);
    reason_set(why, GW_INVALID, "clash", "%s", "");
    colour_describe_clashes(problem, answer, &found, why);
    return GW_INVALID;
}
