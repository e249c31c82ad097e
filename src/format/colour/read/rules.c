#include "format/colour/read/rules.h"

#include "gridwright/options.h"

/* A message shows up to 80 bytes of what was typed. */
enum { TYPED_SIZE = 80 + 1 };

static const struct {
    const char *name;
    const char *other_spelling; /* may be NULL */
} kinds[REACH_KINDS] = {
    [REACH_SIDES] = {"sides", "side"}, [REACH_DIAGONALS] = {"diagonals", "diagonal"},
    [REACH_WITHIN] = {"within", NULL}, [REACH_LINE] = {"line", "lines"},
    [REACH_ROW] = {"row", "rows"},     [REACH_COLUMN] = {"column", "columns"},
};

static gw_status parse_layout(const char *text, grid_layout *layout, gw_reason *why) {
    static const char *const spellings[LAYOUT_KINDS] = {
        [LAYOUT_SQUARE] = "square|squares",
        [LAYOUT_BRICK] = "brick|bricks",
        [LAYOUT_HEXAGON] = "hexagon|hexagons|hex",
    };

    for (*layout = 0; *layout < LAYOUT_KINDS; (*layout)++)
        if (text_choice(text_trim(text_of(text)), spellings[*layout]) >= 0)
            return GW_OK;
    return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION, "--layout is '%.80s'; it must be square, brick or hexagon", text);
}

gw_status rules_read_layout(colour_problem *problem, const option_values *options, gw_reason *why) {
    const char *name = option_text(options, OPTION_LAYOUT, 0);
    if (!name)
        return GW_OK;

    TRY(parse_layout(name, &problem->layout, why));
    if (layout_is_shifted(problem->layout) && option_given(options, OPTION_PEOPLE))
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION,
                    "desks stand in rows and columns, so --layout %.20s does not go with --people; drop --layout, and "
                    "draw staggered rows with a gap between their desks",
                    name);
    return GW_OK;
}

static gw_status refuse_colour(const colour_list *colours, text_span name, gw_reason *why) {
    char typed[TYPED_SIZE];
    snprintf(typed, sizeof typed, "%.*s", SPAN_SHOWN(name));

    reason_set(why, GW_BAD_INPUT, GW_CODE_COLOURS, "--may-touch has '%s', which is not a colour", typed);
    colours_suggest(colours, typed, why);
    return GW_BAD_INPUT;
}

/* Makes each colour a group of its own, except those that may touch. `names` lists those, with commas, or is NULL. */
static gw_status make_plain_groups(const colour_list *colours, const char *names, pool *owner, uint16_t **groups,
                                   gw_reason *why) {
    TRY_NEW(*groups, colours->names.count, owner, why);
    for (uint32_t colour = 0; colour < colours->names.count; colour++)
        (*groups)[colour] = (uint16_t)colour;

    text_span rest = text_of(names ? names : "");
    while (text_trim(rest).size > 0) {
        text_span name = text_trim(text_take_until(&rest, ','));
        uint32_t colour;
        if (!name_index_find(&colours->names, name, &colour))
            return refuse_colour(colours, name, why);
        (*groups)[colour] = COLOUR_NO_GROUP;
    }
    return GW_OK;
}

/* Colours that agree in the column are one group, which has the number of the first of them. One that has no value for
 * it is in COLOUR_NO_GROUP. */
static gw_status group_by_column(const colour_list *colours, size_t column, pool *owner, uint16_t **groups,
                                 gw_reason *why) {
    uint16_t *group_of_value;
    TRY_NEW(*groups, colours->names.count, owner, why);
    TRY_NEW(group_of_value, colours->names.count, owner, why);

    name_index values = {0};
    for (uint32_t colour = 0; colour < colours->names.count; colour++) {
        const char *value = table_cell(colours->stock, colour, column);
        (*groups)[colour] = COLOUR_NO_GROUP;
        if (!*value)
            continue;

        uint32_t next_number = values.count;
        uint32_t number;
        TRY(name_index_add(&values, text_of(value), owner, &number, why));
        if (number == next_number)
            group_of_value[number] = (uint16_t)colour;
        (*groups)[colour] = group_of_value[number];
    }
    return GW_OK;
}

/* `text` is the option's value, in which an attribute comes before the colon. A colour that has no value for it agrees
 * with no other. */
static gw_status group_by_attribute(const char *option, const char *text, const char *colon, colour_list *colours,
                                    pool *owner, uint16_t **groups, gw_reason *why) {
    if (!colours->stock)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_APART,
                    "%s %.80s names an attribute, and only a table has those; give the colours with --stock", option,
                    text);

    size_t column;
    TRY(table_find(colours->stock, option, (text_span){text, (size_t)(colon - text)}, &column, why));
    TRY(group_by_column(colours, column, owner, groups, why));

    for (uint32_t colour = 0; colour < colours->names.count; colour++)
        if ((*groups)[colour] == COLOUR_NO_GROUP)
            (*groups)[colour] = (uint16_t)colour;
    return GW_OK;
}

static bool find_kind(text_span name, reach_kind *kind) {
    for (*kind = 0; *kind < REACH_KINDS; (*kind)++) {
        const char *other = kinds[*kind].other_spelling;
        if (text_choice(name, kinds[*kind].name) >= 0 || (other && text_choice(name, other) >= 0))
            return true;
    }
    return false;
}

static const char *closest_kind(text_span name) {
    char typed[TYPED_SIZE];
    snprintf(typed, sizeof typed, "%.*s", SPAN_SHOWN(name));

    const char *names[REACH_KINDS];
    for (reach_kind kind = 0; kind < REACH_KINDS; kind++)
        names[kind] = kinds[kind].name;
    return gw_closest_name(typed, names, COUNT_OF(names));
}

/* `suggestion` may be NULL. */
static gw_status refuse_rule(const char *text, const char *suggestion, gw_reason *why) {
    reason_set(why, GW_BAD_INPUT, GW_CODE_APART, "--apart '%.80s' is not a rule; ", text);
    if (suggestion)
        reason_append(why, "did you mean %s? ", suggestion);

    for (reach_kind kind = 0; kind < REACH_KINDS; kind++) {
        const char *joint = kind + 1 < REACH_KINDS ? ", " : " and ";
        reason_append(why, "%s%s%s", kind == 0 ? "the rules are " : joint, kinds[kind].name,
                      reach_kind_has_distance(kind) ? "=N" : "");
    }
    reason_append(why, ", with N from 1");
    return GW_BAD_INPUT;
}

/* `rest` is the part of the rule's `text` after any attribute: a kind, and for some kinds "=N". */
static gw_status parse_reach(const char *text, text_span rest, grid_layout layout, grid_reach *reach, gw_reason *why) {
    bool has_distance = memchr(rest.bytes, '=', rest.size) != NULL;
    text_span name = text_trim(text_take_until(&rest, '='));

    reach_kind kind;
    if (!find_kind(name, &kind))
        return refuse_rule(text, closest_kind(name), why);
    if (has_distance != reach_kind_has_distance(kind))
        return refuse_rule(text, NULL, why);

    uint64_t distance = 0;
    if (has_distance && (!text_whole_number(rest, &distance) || distance == 0))
        return refuse_rule(text, NULL, why);

    if (layout_is_shifted(layout) && !reach_kind_suits_shifted_rows(kind))
        return FAIL(
            why, GW_BAD_INPUT, GW_CODE_APART,
            "--apart %.80s is for square cells, since bricks and hexagons have no corners or columns in common; "
            "use sides, within=N or row",
            text);

    *reach = layout_is_shifted(layout) ? reach_make_shifted(kind, distance) : reach_make(kind, distance);
    return GW_OK;
}

/* Reads a rule such as "diagonals" or "pattern:line=2". It borrows `text`, and also `plain_groups` unless it names an
 * attribute. */
static gw_status parse_rule(const char *text, grid_layout layout, colour_list *colours, const uint16_t *plain_groups,
                            pool *owner, colour_rule *rule, gw_reason *why) {
    const char *colon = strrchr(text, ':');
    grid_reach reach;
    TRY(parse_reach(text, text_of(colon ? colon + 1 : text), layout, &reach, why));

    *rule = (colour_rule){.reach = reach, .group = plain_groups, .text = text};
    if (!colon)
        return GW_OK;

    uint16_t *groups;
    TRY(group_by_attribute("--apart", text, colon, colours, owner, &groups, why));
    for (uint32_t colour = 0; colour < colours->names.count; colour++)
        if (plain_groups[colour] == COLOUR_NO_GROUP)
            groups[colour] = COLOUR_NO_GROUP;

    rule->group = groups;
    return GW_OK;
}

/* Reads a rule such as "3" or "value:4". */
static gw_status parse_run_rule(const char *text, colour_list *colours, pool *owner, colour_run_rule *rule,
                                gw_reason *why) {
    const char *colon = strrchr(text, ':');
    uint64_t most;
    if (!text_whole_number(text_trim(text_of(colon ? colon + 1 : text)), &most) || most == 0)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION,
                    "--max-run is '%.80s'; it must be a whole number from 1, such as 3, or an attribute and a number, "
                    "such as value:3",
                    text);

    uint16_t *groups;
    if (colon)
        TRY(group_by_attribute("--max-run", text, colon, colours, owner, &groups, why));
    else
        TRY(make_plain_groups(colours, NULL, owner, &groups, why));

    *rule = (colour_run_rule){.most = (uint32_t)MIN(most, UINT32_MAX), .group = groups};
    TRY_PRINT(rule->text, owner, why, "max-run %s", text);
    return GW_OK;
}

/* A column in which no two colours agree says nothing that their names do not, and one in which all do says nothing. */
static bool tells_kinds_apart(const colour_list *colours, const uint16_t *groups) {
    bool some_agree = false;
    bool some_differ = false;
    for (uint32_t colour = 0; colour < colours->names.count; colour++) {
        some_agree |= groups[colour] != colour && groups[colour] != COLOUR_NO_GROUP;
        some_differ |= groups[colour] != groups[0];
    }
    return some_agree && some_differ;
}

/* Gives the problem the attributes of the colours, which have a stock. */
static gw_status list_attributes(colour_list *colours, colour_problem *problem, pool *owner, notes *warnings,
                                 gw_reason *why) {
    table *stock = colours->stock;
    const uint16_t **attributes;
    TRY_NEW(attributes, COLOUR_MOST_ATTRIBUTES, owner, why);
    problem->attributes = attributes;

    for (size_t column = 0; column < stock->column_count; column++) {
        if (stock->columns[column].role != TABLE_ABSENT)
            continue;

        uint16_t *groups;
        TRY(group_by_column(colours, column, owner, &groups, why));
        if (!tells_kinds_apart(colours, groups))
            continue;

        if (problem->attribute_count == COLOUR_MOST_ATTRIBUTES) {
            note(warnings, "%s: only the first %d attributes are spread, so '%.60s' and those after it are not.",
                 stock->file, COLOUR_MOST_ATTRIBUTES, stock->columns[column].header);
            break;
        }
        TRY(table_use(stock, column, why));
        attributes[problem->attribute_count++] = groups;
    }
    return GW_OK;
}

static gw_status read_pair_rules(colour_problem *problem, colour_list *colours, workspace *work, gw_reason *why) {
    const option_values *options = &work->options;
    size_t asked = option_count(options, OPTION_APART);
    if (asked >= COLOUR_MOST_RULES)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_LIMIT, "this is past the limit of %d rules; drop some --apart",
                    COLOUR_MOST_RULES - 1);

    uint16_t *plain_groups;
    colour_rule *rules;
    TRY(make_plain_groups(colours, option_text(options, OPTION_MAY_TOUCH, 0), &work->memory, &plain_groups, why));
    if (option_given(options, OPTION_NO_VERSIONS))
        plain_groups[0] = COLOUR_NO_GROUP;

    grid_layout layout = problem->layout;
    TRY_NEW(rules, asked + 1, &work->memory, why);
    TRY(parse_rule("sides", layout, colours, plain_groups, &work->memory, &rules[0], why));

    uint32_t count = 1;
    for (size_t i = 0; i < asked; i++) {
        colour_rule *rule = &rules[count];
        TRY(parse_rule(option_text(options, OPTION_APART, i), layout, colours, plain_groups, &work->memory, rule, why));
        bool repeats_first = colour_rule_is_sides(rule) && rule->group == plain_groups;
        if (!repeats_first)
            count++;
    }
    problem->rules = rules;
    problem->rule_count = count;
    return GW_OK;
}

static gw_status read_run_rules(colour_problem *problem, colour_list *colours, workspace *work, gw_reason *why) {
    size_t count = option_count(&work->options, OPTION_MAX_RUN);
    if (count > COLOUR_MOST_RULES)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_LIMIT, "this is past the limit of %d rules; drop some --max-run",
                    COLOUR_MOST_RULES);

    colour_run_rule *rules;
    TRY_NEW(rules, count, &work->memory, why);
    for (size_t i = 0; i < count; i++) {
        const char *text = option_text(&work->options, OPTION_MAX_RUN, i);
        TRY(parse_run_rule(text, colours, &work->memory, &rules[i], why));
    }

    problem->run_rules = rules;
    problem->run_rule_count = (uint32_t)count;
    return GW_OK;
}

gw_status rules_read(colour_problem *problem, colour_list *colours, workspace *work, gw_reason *why) {
    TRY(read_pair_rules(problem, colours, work, why));
    TRY(read_run_rules(problem, colours, work, why));
    if (!colours->stock)
        return GW_OK;

    if (option_given(&work->options, OPTION_SPREAD))
        TRY(list_attributes(colours, problem, &work->memory, &work->warnings, why));
    table_note_columns(colours->stock, "attributes that no rule names", &work->summary);
    return GW_OK;
}
