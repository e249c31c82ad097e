/* The table of bookings: a row a passenger, earliest purchase first. */
#ifndef FORMAT_SEAT_BOOKINGS_H
#define FORMAT_SEAT_BOOKINGS_H

#include "format/seat/traveller.h"
#include "format/text/date.h"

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
    date day;
    date_order order;
    bool is_answer; /* its seats are to be judged, not held */
    pool *owner;
    notes *summary, *warnings;
} bookings_reader;

gw_status bookings_open(const input *file, pool *owner, notes *summary, table *rows, gw_reason *why);

/* NULL if memory ran out. */
const char *bookings_name(const table *rows, size_t row, pool *owner);

gw_status bookings_read(const bookings_reader *self, const table *rows, gw_reason *why);

/* So many single adults, with no table. */
gw_status bookings_invent(flight *trip, size_t count, pool *owner, gw_reason *why);

#endif
