/* The columns of bookings that say what a passenger needs, besides the column `needs`. */
#ifndef FORMAT_SEAT_BOOKINGS_NEED_COLUMNS_H
#define FORMAT_SEAT_BOOKINGS_NEED_COLUMNS_H

#include "format/seat/bookings/needs.h"
#include "format/table/table.h"

typedef enum need_column_kind {
    NEEDS_LISTED,     /* "SSR 2" */
    NEED_IF_YES,      /* "wheelchair" */
    NEED_IF_NO,       /* "exit row OK" */
    NEEDS_IN_REMARKS, /* "notes", where most of what is written is no need */
    NEEDS_BY_CHANCE,  /* any other header, if a value is plainly a need */
} need_column_kind;

typedef struct need_reading {
    need_column_kind kind;
    unsigned means;  /* of a question's answer */
    bool is_guessed; /* that the header asks such a question */
} need_reading;

/* Under "Needs assistance", "yes" is an answer and "WCHR" is a list. Each cell decides that for itself. */
typedef struct need_column {
    size_t column;
    need_reading of_answers, of_other_text;
} need_column;

typedef struct need_columns {
    need_column *items;
    size_t count;
} need_columns;

/* Finds them among the columns that have no role, and uses them. */
gw_status need_columns_find(table *rows, const read_context *context, need_columns *self, gw_reason *why);

/* Adds what they say of one row. */
void need_columns_read(const need_columns *self, const table *rows, size_t row, notes *warnings, stated_needs *found);

#endif
