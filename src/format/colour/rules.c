#include "format/colour/rules.h"

#include "gridwright/options.h"

gw_status rules_plain_groups(const colour_list *colours, const char *names, pool *owner, uint16_t **groups,
                             gw_reason *why) {
    TRY_NEW(*groups, colours->names.count, owner, why);
    for (uint32_t k = 0; k < colours->names.count; k++)
        (*groups)[k] = (uint16_t)k;
    for (text_span rest = text_of(names ? names : ""); text_trim(rest).size;) {
        text_span name = text_trim(text_take_until(&rest, ','));
        uint32_t colour;
        char typed[81];
        if (name_index_find(&colours->names, name, &colour)) {
            (*groups)[colour] = COLOUR_NO_GROUP;
            continue;
        }
        snprintf(typed, sizeof typed, "%.*s", SPAN_SHOWN(name));
        reason_set(why, GW_BAD_INPUT, GW_CODE_COLOURS, "--may-touch has '%s', which is not a colour", typed);
        colours_suggest(colours, typed, why);
        return GW_BAD_INPUT;
    }
    return GW_OK;
}

/* Colours that agree in the attribute are one group. One that has no value for it agrees with no other. */
static gw_status group_by_attribute(text_span attribute, colour_list *colours, const uint16_t *plain_groups,
                                    pool *owner, colour_rule *rule, gw_reason *why) {
    name_index values = {0};
    uint16_t *groups, *first_with;
    size_t column;
    if (!colours->stock)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_APART,
                    "--apart %.80s names an attribute, and only a table has those; give the "
                    "colours with --stock",
                    rule->text);
    TRY(table_find(colours->stock, "--apart", attribute, &column, why));
    TRY_NEW(groups, colours->names.count, owner, why);
    TRY_NEW(first_with, colours->names.count, owner, why);
    for (uint16_t k = 0; k < (uint16_t)colours->names.count; k++) {
        const char *value = table_cell(colours->stock, k, column);
        uint32_t known = values.count, number;
        groups[k] = plain_groups[k];
        if (!*value || groups[k] == COLOUR_NO_GROUP)
            continue;
        TRY(name_index_add(&values, text_of(value), owner, &number, why));
        groups[k] = first_with[number] = number == known ? k : first_with[number];
    }
    rule->group = groups;
    return GW_OK;
}

gw_status rule_parse(const char *text, colour_list *colours, const uint16_t *plain_groups, pool *owner,
                     colour_rule *rule, gw_reason *why) {
    static const char *const names[] = {"sides", "diagonals", "within", "line", "row", "column"};
    enum { SIDES, DIAGONALS, WITHIN, LINE, ROW, COLUMN };
    const char *colon = strrchr(text, ':');
    text_span rest = text_of(colon ? colon + 1 : text);
    bool has_distance = memchr(rest.bytes, '=', rest.size) != NULL;
    text_span name = text_trim(text_take_until(&rest, '='));
    int kind = text_choice(name, "sides|diagonals|within|line|row|column|side|diagonal|within|lines|rows|columns") % 6;
    uint64_t distance = 1;
    if (kind < 0 || has_distance != (kind == WITHIN || kind == LINE) ||
        (has_distance && (!text_whole_number(rest, &distance) || !distance))) {
        char typed[81];
        snprintf(typed, sizeof typed, "%.*s", SPAN_SHOWN(name));
        const char *closest = kind < 0 ? gw_closest_name(typed, names, COUNT_OF(names)) : NULL;
        return FAIL(why, GW_BAD_INPUT, GW_CODE_APART,
                    "--apart '%.80s' is not a rule; %s%s%sthe rules are sides, diagonals, "
                    "within=N, line=N, row and column, with N from 1",
                    text, closest ? "did you mean " : "", closest ? closest : "", closest ? "? " : "");
    }
    uint32_t reach = kind >= ROW ? COLOUR_WHOLE_LINE : (uint32_t)MIN(distance, COLOUR_WHOLE_LINE);
    *rule = (colour_rule){kind == ROW ? 0 : reach, kind == COLUMN ? 0 : reach, kind == DIAGONALS || kind == WITHIN,
                          plain_groups, text};
    return colon
               ? group_by_attribute((text_span){text, (size_t)(colon - text)}, colours, plain_groups, owner, rule, why)
               : GW_OK;
}
