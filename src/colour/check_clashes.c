/* The checker's search for twins that are near each other. For each step that a rule reaches along, a row is laid
 * against the row that the step leads to, shifted by the step, and compared cell by cell. Only steps that lead forward
 * in reading order are taken, so each pair of cells comes up once for each rule. */
#include "colour/check.h"
#include "colour/people.h"

enum { BATCH = 32, PAIRS_A_POLL = 1 << 20 };

typedef struct clash_search {
    const colour_problem *problem;
    const colour_id *answer;
    bool by_colour[COLOUR_MOST_RULES]; /* twins under this rule are always of one colour */
    clash_list *found;
    budget *limits;
    uint64_t pairs; /* compared since the last poll, roughly */

    /* The row that holds the first cell of each pair, and the rule that is being tested. */
    const colour_room *room;
    uint32_t row;
    uint32_t rule;
} clash_search;

static bool are_twins(const colour_rule *rule, colour_id one, colour_id other) {
    if (!colour_is_real(one) || !colour_is_real(other))
        return false;
    return rule->group[one] == rule->group[other] && rule->group[one] != COLOUR_NO_GROUP;
}

static bool goes_by_colour(const colour_problem *problem, const colour_rule *rule) {
    for (uint32_t colour = 0; colour < problem->colour_count; colour++)
        if (rule->group[colour] != colour && rule->group[colour] != COLOUR_NO_GROUP)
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

/* Records twins at two places, `step` apart, unless they break an earlier rule: a pair belongs to the first. */
static void record_clash(const clash_search *self, uint32_t one, uint32_t other, grid_step step) {
    for (uint32_t i = 0; i < self->rule; i++) {
        const colour_rule *earlier = &self->problem->rules[i];
        if (reach_has_step(earlier->reach, self->row, step) &&
            are_twins(earlier, self->answer[one], self->answer[other]))
            return;
    }

    clash_list *found = self->found;
    clash_list_add(found, (colour_clash){.one = one, .other = other, .rule = self->rule});
    if (found->is_faulty) {
        found->is_faulty[one] = true;
        found->is_faulty[other] = true;
    }
}

/* Compares each place of the row with the one that is this step away, if that is in the room. */
static void compare_along(const clash_search *self, grid_step step) {
    const colour_room *room = self->room;
    uint32_t shift = (uint32_t)abs(step.across);
    assert(shift < room->width && self->row + step.down < room->height);

    uint32_t first = room->first + self->row * room->width;
    uint32_t second = first + step.down * room->width;
    if (step.across < 0)
        first += shift;
    else
        second += shift;

    const colour_rule *rule = &self->problem->rules[self->rule];
    const colour_id *one = self->answer + first;
    const colour_id *other = self->answer + second;
    uint32_t count = room->width - shift;
    bool by_colour = self->by_colour[self->rule];

    for (uint32_t start = 0; start < count; start += BATCH) {
        uint32_t end = MIN(start + BATCH, count);
        if (by_colour && end - start == BATCH && !batch_has_equals(one + start, other + start))
            continue;

        for (uint32_t i = start; i < end; i++)
            if (are_twins(rule, one[i], other[i]))
                record_clash(self, first + i, second + i, step);
    }
}

/* The time limit must not let a wrong answer pass, so it ends the search only when the list is full. */
static gw_status poll_after(clash_search *self, uint32_t pairs, gw_reason *why) {
    self->pairs += pairs;
    if (self->pairs < PAIRS_A_POLL)
        return GW_OK;

    self->pairs = 0;
    TRY(budget_poll_cancel(self->limits, why));
    self->found->has_more = self->found->count >= self->found->capacity && !budget_has_time(self->limits);
    return GW_OK;
}

/* Compares the row with the one that is `down` below it, or with itself, by the shortest steps first. */
static gw_status compare_rows(clash_search *self, int down, gw_reason *why) {
    reach_span span = reach_span_at(self->problem->rules[self->rule].reach, self->row, down);
    uint32_t width = self->room->width;
    uint32_t shortest = down > 0 ? 0 : 1;
    uint32_t longest = MIN(MAX(span.left, span.right), width - 1);

    for (uint32_t shift = shortest; shift <= longest && !self->found->has_more; shift++) {
        if (shift <= span.right)
            compare_along(self, (grid_step){down, (int)shift});
        if (shift > 0 && shift <= span.left && down > 0)
            compare_along(self, (grid_step){down, -(int)shift});
        TRY(poll_after(self, width, why));
    }
    return GW_OK;
}

/* Tests all pairs whose first cell is in this row. */
static gw_status search_row(clash_search *self, const colour_room *room, uint32_t row, gw_reason *why) {
    self->room = room;
    self->row = row;
    uint32_t rows_below = room->height - 1 - row;

    for (uint32_t rule = 0; rule < self->problem->rule_count; rule++) {
        self->rule = rule;
        reach_margins margins = reach_margins_of(self->problem->rules[rule].reach);
        int most_down = (int)MIN(margins.rows, rows_below);
        for (int down = 0; down <= most_down; down++)
            TRY(compare_rows(self, down, why));
    }
    return GW_OK;
}

gw_status colour_find_clashes(const colour_problem *problem, const colour_id *answer, budget *limits, clash_list *found,
                              gw_reason *why) {
    clash_search self = {.problem = problem, .answer = answer, .found = found, .limits = limits};
    for (uint32_t rule = 0; rule < problem->rule_count; rule++)
        self.by_colour[rule] = goes_by_colour(problem, &problem->rules[rule]);

    for (const colour_room *room = problem->rooms; room < problem->rooms + problem->room_count; room++)
        for (uint32_t row = 0; row < room->height; row++) {
            TRY(search_row(&self, room, row, why));
            if (found->has_more)
                return GW_OK;
        }
    return colour_find_long_runs(problem, answer, limits, found, why);
}

static void name_cell(const colour_problem *problem, const colour_id *answer, const uint32_t *sitters, uint32_t place,
                      gw_reason *why) {
    if (sitters && sitters[place] != NO_PERSON) {
        colour_name_sitter(problem, sitters[place], (colour_placement){.place = place, .colour = answer[place]}, why);
        return;
    }

    reason_append(why, "%.80s at ", problem->names[answer[place]]);
    colour_name_place(problem, place, why);
}

void colour_describe_clashes(const colour_problem *problem, const colour_id *answer, const uint32_t *sitters,
                             const clash_list *found, gw_reason *why) {
    assert(found->count > 0 && found->capacity > 0);
    colour_clash first = found->kept[0];

    name_cell(problem, answer, sitters, first.one, why);
    reason_append(why, " and ");
    name_cell(problem, answer, sitters, first.other, why);

    if (first.run_length > 0)
        reason_append(why, " are the ends of a run of %" PRIu32 ", which breaks the rule '%.80s'", first.run_length,
                      colour_clash_rule(problem, first));
    else if (first.rule == 0)
        reason_append(why, " share a side, so must differ");
    else
        reason_append(why, " break the rule '%.80s'", problem->rules[first.rule].text);
    if (found->count > 1)
        reason_append(why, " (%s%" PRIu64 " clashes in all)", found->has_more ? "at least " : "", found->count);

    for (size_t i = 1; i < MIN(found->count, found->capacity); i++) {
        colour_add_to_reason(problem, found->kept[i].one, why);
        colour_add_to_reason(problem, found->kept[i].other, why);
    }
}
