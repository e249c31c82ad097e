/* Seating each booking as it comes, knowing nothing of later ones. */
#ifndef SEAT_PLAN_IN_TURN_H
#define SEAT_PLAN_IN_TURN_H

#include "seat/load.h"

/* Seats all of its members who have no seat, or none of them. */
gw_status seat_booking(cabin_load *load, booking *party, uint64_t seed, gw_reason *why);

/* Stops at the first booking that is refused. */
gw_status seat_in_turn(cabin_load *load, uint64_t seed, gw_reason *why);

/* Goes on past a booking that is refused, and gives the first refusal. Once time is up, it goes on only until the next
 * poll, which is enough for the rest of an ordinary flight. `order` has all the bookings, or is NULL for their own. */
gw_status seat_those_who_fit(cabin_load *load, booking *const *order, uint64_t seed, gw_reason *why);

/* Is this a verdict on the bookings, as against an error or a cancellation? */
static inline bool is_refusal(gw_status status) {
    return status == GW_IMPOSSIBLE || status == GW_UNDECIDED;
}

#endif
