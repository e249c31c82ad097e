#include "colour/check.h"

enum { BATCH = 32, PAIRS_A_POLL = 1 << 20 };

static gw_status refuse_cell(const colour_problem *problem, uint32_t place, colour_id shown, gw_reason *why) {
    colour_id given = problem->given[place];
    reason_set(why, GW_INVALID,
               given == COLOUR_NO_CELL ? GW_CODE_OUTSIDE
               : colour_is_real(given) ? GW_CODE_MOVED
                                       : GW_CODE_UNFILLED,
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
    reason_set(why, GW_INVALID, GW_CODE_COUNT, "%.80s fills %" PRIu32 " cell%s", problem->names[colour], count,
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
        return FAIL(why, GW_INVALID, GW_CODE_COUNT, "%" PRIu32 " cells are filled, but there must be %" PRIu32, filled,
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

/* A pair belongs to the first rule that it breaks. */
static bool breaks_earlier_rule(const colour_problem *problem, uint32_t rule, colour_id one, colour_id other,
                                uint32_t down, uint32_t across) {
    for (const colour_rule *earlier = problem->rules; earlier < problem->rules + rule; earlier++)
        if (reaches(earlier, down, across) && are_twins(earlier, one, other))
            return true;
    return false;
}

/* Are twins always of one colour under this rule? */
static bool goes_by_colour(const colour_problem *problem, const colour_rule *rule) {
    for (uint32_t k = 0; k < problem->colour_count; k++)
        if (rule->group[k] != k && rule->group[k] != COLOUR_NO_GROUP)
            return false;
    return true;
}

/* A rule that reaches far has billions of pairs. This loop has no branch, so that the compiler can use vectors. */
static bool batch_has_equals(const colour_id *one, const colour_id *other) {
    colour_id equals = 0;
    for (uint32_t i = 0; i < BATCH; i++)
        equals |= one[i] == other[i];
    return equals;
}

typedef struct clash_search {
    const colour_problem *problem;
    const colour_id *answer;
    bool by_colour[COLOUR_MOST_RULES];
    clash_list *found;
} clash_search;

/* Compares `count` places from `first` with as many from `second`, which are `down` and `across` from them. */
static void compare(const clash_search *self, uint32_t rule, uint32_t first, uint32_t second, uint32_t count,
                    uint32_t down, uint32_t across) {
    const colour_id *one = self->answer + first, *other = self->answer + second;
    clash_list *found = self->found;
    for (uint32_t start = 0; start < count; start += BATCH) {
        uint32_t end = MIN(start + BATCH, count);
        if (self->by_colour[rule] && end - start == BATCH && !batch_has_equals(one + start, other + start))
            continue;

        for (uint32_t i = start; i < end; i++) {
            if (!are_twins(&self->problem->rules[rule], one[i], other[i]) ||
                breaks_earlier_rule(self->problem, rule, one[i], other[i], down, across))
                continue;
            if (found->count < found->capacity)
                found->kept[found->count] = (colour_clash){first + i, second + i, rule};
            found->count++;
        }
    }
}

/* The pairs that one rule joins, and whose upper cell is in this row. Returns how many there are, roughly. */
static uint64_t compare_row(const clash_search *self, uint32_t index, const colour_room *room, uint32_t row) {
    const colour_rule *rule = &self->problem->rules[index];
    uint32_t here = room->first + row * room->width;
    uint64_t pairs = 0;
    for (uint32_t down = 0; down <= rule->down && row + down < room->height; down++) {
        uint32_t there = here + down * room->width;
        for (uint32_t across = !down; across < room->width && reaches(rule, down, across); across++) {
            compare(self, index, here, there + across, room->width - across, down, across);
            if (down && across)
                compare(self, index, here + across, there, room->width - across, down, across);
            pairs += room->width;
        }
    }
    return pairs;
}

gw_status colour_find_clashes(const colour_problem *problem, const colour_id *answer, budget *limits, clash_list *found,
                              gw_reason *why) {
    clash_search self = {.problem = problem, .answer = answer, .found = found};
    for (uint32_t rule = 0; rule < problem->rule_count; rule++)
        self.by_colour[rule] = goes_by_colour(problem, &problem->rules[rule]);

    uint64_t pairs = 0;
    for (const colour_room *room = problem->rooms; room < problem->rooms + problem->room_count; room++)
        for (uint32_t row = 0; row < room->height; row++) {
            for (uint32_t rule = 0; rule < problem->rule_count; rule++)
                pairs += compare_row(&self, rule, room, row);
            if (pairs >= PAIRS_A_POLL) {
                pairs = 0;
                TRY(budget_poll_cancel(limits, why));
                found->has_more = found->count >= found->capacity && !budget_has_time(limits);
                if (found->has_more)
                    return GW_OK;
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
        reason_append(why, " break the rule '%.80s'", problem->rules[first.rule].text);
    else
        reason_append(why, " share a side, so must differ");
    if (found->count > 1)
        reason_append(why, " (%s%" PRIu64 " clashes in all)", found->has_more ? "at least " : "", found->count);
    for (size_t i = 1; i < MIN(found->count, found->capacity); i++) {
        colour_blame(problem, found->kept[i].one, why);
        colour_blame(problem, found->kept[i].other, why);
    }
}

gw_status colour_check(const colour_problem *problem, const colour_id *answer, budget *limits, gw_reason *why) {
    colour_clash kept[GW_REASON_CELLS / 2];
    clash_list found = {kept, COUNT_OF(kept), 0, false};
    TRY(colour_find_clashes(problem, answer, limits, &found, why));
    if (!found.count)
        return colour_check_counts(problem, answer, why);
    reason_set(why, GW_INVALID, GW_CODE_CLASH, "%s", "");
    colour_describe_clashes(problem, answer, &found, why);
    return GW_INVALID;
}
