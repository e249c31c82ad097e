/* A list of names, a line each, with no header that is known. */
#ifndef FORMAT_TABLE_BARE_LIST_H
#define FORMAT_TABLE_BARE_LIST_H

#include "format/table/sheet.h"

/* Sees whether `cells`, as read from the file, are such a list. If so, they are left as one column, `*first_row` is
 * where the names start, and a warning says how the first line was taken. */
gw_status bare_list_read(const input *file, const read_context *context, sheet *cells, bool *is_list, size_t *first_row,
                         gw_reason *why);

/* For text that was read as one column: are its commas all those of names, as in "Doe, Jane"? */
bool bare_list_has_only_names(const sheet *lines);

#endif
