/* The nearest mends keep the stock and every cell, and only ease a rule. Then come other counts, more colours, and last
 * a grid with gaps in it. */
#include "format/colour/advice.h"

#include "base/number.h"

typedef struct wording {
    const colour_input *given;
    const option_values *options;
    advice_list *advice;
    gw_reason *refusal;
} wording;

static gw_status propose_background(wording *self, colour_id colour, gw_reason *why) {
    const char *name = self->given->problem.names[colour];
    const char *others = option_text(self->options, OPTION_MAY_TOUCH, 0);
    const char *list = name;
    if (others)
        TRY_PRINT(list, self->advice->memory, why, "%s,%s", others, name);

    TRY(advice_add(self->advice, FAMILY_BACKGROUND, why, "let %.80s touch itself, as a background does", name));
    return advice_set(self->advice, OPTION_MAY_TOUCH, list, why);
}

static gw_status change_rule(wording *self, size_t changed, const char *replacement, gw_reason *why) {
    return advice_replace_one(self->advice, self->options, OPTION_APART, changed, replacement, why);
}

static gw_status propose_shorter_distances(wording *self, size_t index, gw_reason *why) {
    const char *rule = option_text(self->options, OPTION_APART, index);
    const char *equals = strrchr(rule, '=');
    uint64_t distance;
    if (!equals || !parse_number(equals + 1, &distance))
        return GW_OK;

    for (uint64_t first = distance; distance > 1;) {
        distance = advice_shorten(distance, first);
        const char *shorter;
        TRY_PRINT(shorter, self->advice->memory, why, "%.*s=%" PRIu64, (int)(equals - rule), rule, distance);
        TRY(advice_add(self->advice, FAMILY_RULES, why, "ease the rule '%.80s' to '%.80s'", rule, shorter));
        TRY(change_rule(self, index, shorter, why));
    }
    return GW_OK;
}

static gw_status propose_weaker_rules(wording *self, gw_reason *why) {
    size_t count = option_count(self->options, OPTION_APART);
    bool has_only_sides = self->given->problem.rule_count == 1;
    if (has_only_sides)
        return GW_OK;

    for (size_t i = 0; i < count; i++)
        TRY(propose_shorter_distances(self, i, why));
    for (size_t i = 0; i < count; i++) {
        const char *rule = option_text(self->options, OPTION_APART, i);
        TRY(advice_add(self->advice, FAMILY_RULES, why, "drop the rule '%.80s'", rule));
        TRY(change_rule(self, i, NULL, why));
    }
    if (count == 1)
        return GW_OK;

    TRY(advice_add(self->advice, FAMILY_RULES, why, "keep twins apart only where they share a side"));
    return advice_drop(self->advice, OPTION_APART, why);
}

/* Runs are made longer by ones a few times, and after that doubled. */
static gw_status propose_longer_runs(wording *self, size_t index, gw_reason *why) {
    enum { SINGLE_STEPS = 3, STEPS = 5 };
    const char *rule = option_text(self->options, OPTION_MAX_RUN, index);
    const char *colon = strrchr(rule, ':');
    int attribute_size = colon ? (int)(colon + 1 - rule) : 0;
    uint64_t most = self->given->problem.run_rules[index].most;

    for (int step = 0; step < STEPS; step++) {
        most = step < SINGLE_STEPS ? most + 1 : 2 * most;
        const char *longer;
        TRY_PRINT(longer, self->advice->memory, why, "%.*s%" PRIu64, attribute_size, rule, most);
        TRY(advice_add(self->advice, FAMILY_RUNS, why, "allow runs of %" PRIu64 "%s%.*s", most, colon ? " in " : "",
                       MIN(MAX(attribute_size - 1, 0), 80), rule));
        TRY(advice_replace_one(self->advice, self->options, OPTION_MAX_RUN, index, longer, why));
    }
    return GW_OK;
}

static gw_status propose_weaker_run_rules(wording *self, gw_reason *why) {
    size_t count = self->given->problem.run_rule_count;
    if (count == 0)
        return GW_OK;

    for (size_t i = 0; i < count; i++)
        TRY(propose_longer_runs(self, i, why));
    TRY(advice_add(self->advice, FAMILY_RUNS, why, "allow runs of any length"));
    return advice_drop(self->advice, OPTION_MAX_RUN, why);
}

static gw_status propose_counts(wording *self, const uint32_t *counts, gw_reason *why) {
    const colour_problem *problem = &self->given->problem;
    const char *list = "";
    for (uint32_t k = 0; k < problem->colour_count; k++)
        TRY_PRINT(list, self->advice->memory, why, "%s%s%s=%" PRIu32, list, k > 0 ? "," : "", problem->names[k],
                  counts[k]);

    if (self->given->colours.stock) {
        reason_append(self->refusal, "; a stock with the counts %.300s would do", list);
        return GW_OK;
    }
    TRY(advice_add(self->advice, FAMILY_COUNTS, why, "use the counts %.300s", list));
    return advice_set(self->advice, OPTION_COLOURS, list, why);
}

static gw_status propose_more_colours(wording *self, uint32_t added, gw_reason *why) {
    const colour_list *colours = &self->given->colours;
    uint32_t enough = self->given->problem.colour_count + added;
    const char *noun = self->given->people ? "versions" : "colours";
    if (colours->stock) {
        reason_append(self->refusal, "; a stock of %" PRIu32 " %s would do", enough, noun);
        return GW_OK;
    }

    TRY(advice_add(self->advice, FAMILY_COLOURS, why, "use %" PRIu32 " %s", enough, noun));
    if (colours->is_lettered)
        return advice_set_number(self->advice, OPTION_COLOURS, enough, why);

    const char *list = option_text(self->options, OPTION_COLOURS, 0);
    for (uint32_t count = colours->names.count; count < enough; count++)
        TRY_PRINT(list, self->advice->memory, why, "%s,new%" PRIu32, list, count - colours->names.count + 1);
    return advice_set(self->advice, OPTION_COLOURS, list, why);
}

static gw_status propose_empty_cells(wording *self, uint32_t count, gw_reason *why) {
    const colour_problem *problem = &self->given->problem;
    if (problem->people) {
        reason_append(self->refusal, "; all but %" PRIu32 " of the people would fit", count);
        return GW_OK;
    }

    const char *more = problem->filled < problem->cells ? "more " : "";
    TRY(advice_add(self->advice, FAMILY_EMPTY_CELLS, why, "leave %" PRIu32 " %scell%s empty", count, more,
                   PLURAL(count)));
    return advice_set_number(self->advice, OPTION_USE, problem->filled - count, why);
}

gw_status colour_propose_easier_rules(const colour_input *given, const option_values *options, advice_list *advice,
                                      gw_reason *why) {
    wording self = {.given = given, .options = options, .advice = advice};
    if (given->people)
        TRY(colour_propose_for_people(given, options, advice, why));

    TRY(propose_weaker_run_rules(&self, why));

    colour_id background;
    if (colour_find_background(&given->problem, &background))
        TRY(propose_background(&self, background, why));
    return propose_weaker_rules(&self, why);
}

gw_status colour_word_mends(const colour_input *given, const colour_mends *mends, const option_values *options,
                            gw_reason *refusal, advice_list *advice, gw_reason *why) {
    wording self = {.given = given, .options = options, .advice = advice, .refusal = refusal};
    if (given->people)
        colour_tell_of_revising(given, advice, refusal);
    if (mends->has_counts)
        TRY(propose_counts(&self, mends->counts, why));
    if (mends->colours_to_add > 0)
        TRY(propose_more_colours(&self, mends->colours_to_add, why));
    if (mends->cells_to_empty > 0)
        TRY(propose_empty_cells(&self, mends->cells_to_empty, why));
    return GW_OK;
}
