/* Who travels with whom, by the columns `booking` and `with` of a table of bookings. */
#ifndef FORMAT_SEAT_BOOKINGS_PARTIES_H
#define FORMAT_SEAT_BOOKINGS_PARTIES_H

#include "format/seat/bookings/table.h"
#include "seat/flight.h"

/* Adds the bookings to `trip`, which has space for one a row, and sets the name and the count of each.
 * `booking_of` gets each row's booking. */
gw_status parties_group_rows(flight *trip, const bookings_table *list, uint32_t *booking_of, pool *owner,
                             gw_reason *why);

/* Sets each member's `with`, once all the booking's members are read. */
gw_status parties_link_adults(const table *rows, booking *party, gw_reason *why);

/* Where `with` names no adult of a child's booking: a warning if the child has a seat, in its row or in an earlier
 * answer, and else a refusal. */
gw_status parties_judge_links(const flight *trip, const bookings_table *list, notes *warnings, gw_reason *why);

#endif
