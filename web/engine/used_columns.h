/* A list of people without the columns that its job does not use, so that it can be passed on. */
#ifndef WEB_USED_COLUMNS_H
#define WEB_USED_COLUMNS_H

#include <gridwright/gridwright.h>

typedef enum list_kind {
    LIST_ROSTER = 0,
    LIST_BOOKINGS = 1,
    LIST_SEATING = 2 /* the CSV that `seat` wrote */
} list_kind;

/* Writes CSV that gives the same answer as `list` does. `group_by` is that option's value, or NULL.
 * Fails if the list cannot be read. */
gw_status write_used_columns(list_kind kind, const char *group_by, gw_source list, gw_sink sink, gw_reason *why);

#endif
