/* The values of --layout, --apart, --may-touch and --max-run, and the attributes that --spread evens out. */
#ifndef FORMAT_COLOUR_READ_RULES_H
#define FORMAT_COLOUR_READ_RULES_H

#include "format/colour/read/colours.h"

gw_status layout_parse(const char *text, grid_layout *layout, gw_reason *why);

/* Makes each colour a group of its own, except those that may touch. `names` lists those, with commas, or is NULL. */
gw_status rules_plain_groups(const colour_list *colours, const char *names, pool *owner, uint16_t **groups,
                             gw_reason *why);

/* Reads a rule such as "diagonals" or "pattern:line=2". It borrows `text`, and also `plain_groups` unless it names an
 * attribute. */
gw_status rule_parse(const char *text, grid_layout layout, colour_list *colours, const uint16_t *plain_groups,
                     pool *owner, colour_rule *rule, gw_reason *why);

/* Reads a rule such as "3" or "value:4". */
gw_status run_rule_parse(const char *text, colour_list *colours, pool *owner, colour_run_rule *rule, gw_reason *why);

/* Gives the problem the attributes of the colours, which have a stock. */
gw_status rules_list_attributes(colour_list *colours, colour_problem *problem, pool *owner, notes *warnings,
                                gw_reason *why);

#endif
