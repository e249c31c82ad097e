/* Finding the people of an earlier answer on today's list. */
#ifndef FORMAT_TABLE_SAME_PEOPLE_H
#define FORMAT_TABLE_SAME_PEOPLE_H

#include "format/table/table.h"

enum { KINDS_OF_ID = 2 };

/* Each column is a place in the table's `columns`, or TABLE_ABSENT. */
typedef struct people_list {
    const table *rows; /* may be NULL if no column is given */
    size_t count;
    const char **names; /* by row; NULL if they are not to count */
    size_t party;       /* such as a booking, within which a name is looked for */
    size_t ids[KINDS_OF_ID];
} people_list;

/* A cell of a column of IDs, without the zeros in front that a spreadsheet drops. "" if it has none. */
const char *table_id(const table *rows, size_t row, size_t column);

/* `*person_of` has, for each row of the plan, today's row or SIZE_MAX. */
gw_status find_same_people(const people_list *today, const people_list *plan, pool *owner, size_t **person_of,
                           gw_reason *why);

#endif
