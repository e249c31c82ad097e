/* Finding the passengers of an answer among the bookings. */
#ifndef FORMAT_SEAT_BOOKINGS_SAME_PASSENGERS_H
#define FORMAT_SEAT_BOOKINGS_SAME_PASSENGERS_H

#include "format/seat/bookings/table.h"

typedef struct passenger_lists {
    const bookings_table *bookings; /* NULL for passengers who were only counted, and are taken in order */
    size_t count;                   /* of the passengers */
    const bookings_table *answer;
    bool goes_by_id; /* before booking and name */
} passenger_lists;

/* `*passenger_of` has, for each row of the answer, the bookings' row or SIZE_MAX. */
gw_status find_same_passengers(passenger_lists lists, pool *owner, size_t **passenger_of, gw_reason *why);

#endif
