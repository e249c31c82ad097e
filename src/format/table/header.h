/* Where a table starts in its sheet. */
#ifndef FORMAT_TABLE_HEADER_H
#define FORMAT_TABLE_HEADER_H

#include "format/table/roles.h"
#include "format/table/sheet.h"

typedef struct table_start {
    size_t header; /* its row in the sheet; TABLE_ABSENT for a bare list, whose one column has the form's bare role */
    size_t first_row; /* under the header, or under a bare list's heading */
} table_start;

/* Reads the file into `cells`, with merged cells filled downward, and finds its header or refuses it. */
gw_status header_find(const input *file, const table_request *request, const read_context *context, sheet *cells,
                      table_start *start, gw_reason *why);

/* Adds to a refusal, if the table that is wanted may be on another sheet. */
void header_mention_other_sheets(const sheet *cells, gw_reason *why);

#endif
