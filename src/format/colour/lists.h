/* The lists that follow a colouring's chart on a page. */
#ifndef FORMAT_COLOUR_LISTS_H
#define FORMAT_COLOUR_LISTS_H

#include "format/colour/input.h"

/* People by name, and by seat. `sitter` has a person plus 1, or 0, for each place. */
gw_status colour_list_people(const colour_input *given, const colour_answer *answer, const uint32_t *sitter,
                             picture *drawing, gw_reason *why);

/* The colours, row by row; but nothing for a grid that is too large for a page. */
gw_status colour_list_rows(const colour_answer *answer, picture *drawing, gw_reason *why);

#endif
