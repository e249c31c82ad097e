/* The table of bookings: a row a passenger, earliest purchase first.
 *
 * Rows are added to a plan and deleted from it, so what a cell means follows from its header and its own text, and not
 * from the other cells of its column. */
#ifndef FORMAT_SEAT_BOOKINGS_TABLE_H
#define FORMAT_SEAT_BOOKINGS_TABLE_H

#include "format/seat/bookings/need_columns.h"
#include "format/table/people_rows.h"

enum {
    COLUMN_BOOKING,
    COLUMN_NAME,
    COLUMN_AGE,
    COLUMN_SEAT,
    COLUMN_TYPE,
    COLUMN_BORN,
    COLUMN_WITH,
    COLUMN_CLASS,
    COLUMN_NEEDS,
    COLUMN_PREFERS,
    COLUMN_REASON, /* only if it holds what `seat` wrote */
    COLUMN_FIRST_NAME,
    COLUMN_LAST_NAME,
    COLUMN_ID, /* this and the next are sought only by a job that has a use for them */
    COLUMN_PAID
};

extern const table_form bookings_form;

typedef struct age_column {
    size_t column;
    unsigned unit; /* as traveller_age_unit gives it */
    bool is_guessed;
} age_column;

typedef struct bookings_table {
    table rows;         /* only those that are passengers */
    const char **names; /* of each row's passenger; any may be "" */
    name_columns name;
    need_columns other_needs;

    age_column ages;        /* its column may be TABLE_ABSENT */
    age_column *other_ages; /* such as "age (months)" beside "age". They serve the rows that have none there */
    size_t other_age_count;
} bookings_table;

/* The request's form is bookings_form. */
gw_status bookings_open(const input *file, const table_request *request, const read_context *context,
                        bookings_table *self, gw_reason *why);

/* Describes the column that has the role of ages, if any has. */
age_column bookings_main_ages(const table *rows);

bool bookings_tells_of_payment(const table *rows, size_t column);

/* Is it "", or such as "n/a" or "TBC", which name no booking? */
bool bookings_is_stand_in(text_span code);

/* What a row's booking is called; "" if the row has none, or only a stand-in such as "n/a". */
const char *bookings_code(const table *rows, size_t row);

#endif
