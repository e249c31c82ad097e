/* Revising a seating where not all bookings are planned together: some are left out, or are seated in turn. */
#ifndef SEAT_PLAN_LEAVING_H
#define SEAT_PLAN_LEAVING_H

#include "seat/load.h"

/* Plans the bookings that were there before, and then seats the new ones in turn. */
gw_status seat_newcomers_in_turn(cabin_load *load, uint64_t seed, pool *scratch, gw_reason *why);

/* For a revision that was refused with `why`. If the seats are too few, the reason is given again, with the names of
 * those who are left. If they are too many for one message, `warnings` has them all, unless it is NULL. */
gw_status seat_name_those_left(cabin_load *load, pool *scratch, notes *warnings, gw_reason *why);

/* A revision's best effort. GW_OK says only that it is done. */
gw_status seat_the_others(cabin_load *load, uint64_t seed, bool as_booked, pool *scratch, gw_reason *why);

#endif
