/* From a table of bookings to a flight's passengers. */
#ifndef FORMAT_SEAT_BOOKINGS_BOOKINGS_H
#define FORMAT_SEAT_BOOKINGS_BOOKINGS_H

#include "format/seat/bookings/table.h"
#include "format/seat/bookings/traveller.h"
#include "format/table/date_column.h"

typedef struct bookings_reader {
    flight *trip;
    const cabin_map *map;
    date day;                  /* of travel; needed only for dates of birth */
    date_order order;          /* of day and month in those */
    bool is_answer;            /* its seats are to be judged, not held */
    bool awaits_earlier_seats; /* so the caller calls parties_judge_links, once those are known */
    read_context context;
} bookings_reader;

/* Gives the flight, which has its cabin and no bookings yet, those of the table. */
gw_status bookings_read(const bookings_reader *self, bookings_table *list, gw_reason *why);

/* Does this cell under `paid` count as a payment? */
bool bookings_says_paid(const char *value);

/* So many single adults, with no table. */
gw_status bookings_invent(flight *trip, size_t count, pool *owner, gw_reason *why);

#endif
