/* A user's table as JSON, for the page to show and edit. */
#ifndef WEB_LISTED_TABLE_H
#define WEB_LISTED_TABLE_H

#include <gridwright/gridwright.h>

/* In the order of TABLE_KINDS in web/src/engine/engine.ts. */
typedef enum table_kind { TABLE_ROSTER, TABLE_BOOKINGS, TABLE_STOCK } table_kind;

/* Writes `sheets`, `warnings`, and then either `columns` and `rows`, or the `reason` why there are none. Each column
 * has its `header`, and the `role` that the job's reader gave it. `name` may end in ":SHEET". */
gw_status write_listed_table(table_kind kind, const char *name, gw_source source, gw_sink sink, gw_reason *why);

#endif
