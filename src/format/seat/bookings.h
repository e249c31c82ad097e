/* The table of bookings: a row a passenger, earliest purchase first. */
#ifndef FORMAT_SEAT_BOOKINGS_H
#define FORMAT_SEAT_BOOKINGS_H

#include "format/seat/traveller.h"
#include "format/table/date_column.h"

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
    COLUMN_REASON,
    COLUMN_FIRST_NAME,
    COLUMN_LAST_NAME
};

typedef struct bookings_reader {
    flight *trip;
    const cabin_map *map;
    date day;         /* of travel; needed only for dates of birth */
    date_order order; /* of day and month in those */
    bool is_answer;   /* its seats are to be judged, not held */
    pool *owner;
    notes *summary, *warnings;
} bookings_reader;

/* Reads the file as a table, and finds the columns above in it. */
gw_status bookings_open(const input *file, pool *owner, notes *summary, table *rows, gw_reason *why);

/* The passenger's name, from one column or from two. It may be "", and is NULL if memory ran out. */
const char *bookings_name(const table *rows, size_t row, pool *owner);

/* Gives the flight, which has its cabin and no bookings yet, those of the table. */
gw_status bookings_read(const bookings_reader *self, const table *rows, gw_reason *why);

/* So many single adults, with no table. */
gw_status bookings_invent(flight *trip, size_t count, pool *owner, gw_reason *why);

#endif
