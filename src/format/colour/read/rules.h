/* The values of --layout, --apart, --may-touch and --max-run, and the attributes that --spread evens out. */
#ifndef FORMAT_COLOUR_READ_RULES_H
#define FORMAT_COLOUR_READ_RULES_H

#include "format/colour/read/colours.h"
#include "format/workspace.h"

gw_status rules_read_layout(colour_problem *problem, const option_values *options, gw_reason *why);

/* The problem has its layout. The stock's columns that the rules name are marked as used. */
gw_status rules_read(colour_problem *problem, colour_list *colours, workspace *work, gw_reason *why);

#endif
