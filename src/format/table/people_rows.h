/* Which rows of a roster or of bookings are people. */
#ifndef FORMAT_TABLE_PEOPLE_ROWS_H
#define FORMAT_TABLE_PEOPLE_ROWS_H

#include "format/table/person_name.h"

/* Each is a place in the table's `columns`, or TABLE_ABSENT. */
typedef struct people_columns {
    name_columns name;
    size_t id, second_id;
    size_t place; /* a row that has one is always kept, so that a stored plan opens whole */
    bool may_be_nameless;
} people_columns;

/* Drops the rows that are not people from the table, and says which. `*names` has those of the rows that are left.
 * Someone with no name goes by their ID, and else has "". */
gw_status table_keep_people(table *rows, people_columns columns, const read_context *context, const char ***names,
                            gw_reason *why);

/* The first of the row's IDs that is filled in, or "". */
const char *person_id(const table *rows, size_t row, people_columns columns);

#endif
