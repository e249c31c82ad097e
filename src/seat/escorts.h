/* How many children some adults can be near: a bound, and a way to seat a large group. */
#ifndef SEAT_ESCORTS_H
#define SEAT_ESCORTS_H

#include "seat/load.h"

/* GW_IMPOSSIBLE if one of the bookings, or several between them, have more waiting children than their adults can be
 * near. GW_OK leaves the question open. */
gw_status escorts_refuse_too_few(cabin_load *load, booking *parties, size_t count, gw_reason *why);

/* For a booking with many children to an adult: seats the children, and adults near them, in as few rows as can be. It
 * leaves the booking's others waiting. For any other booking, or if it finds no way, it seats nobody. */
gw_status escorts_seat_children(cabin_load *load, booking *party, gw_reason *why);

#endif
