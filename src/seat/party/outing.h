/* Seating a booking with many children to an adult, such as a school trip. */
#ifndef SEAT_PARTY_OUTING_H
#define SEAT_PARTY_OUTING_H

#include "seat/load.h"

/* Seats the children, adults near them, and whoever claims an accessible seat; and leaves the others waiting. If it
 * finds no way, it seats nobody. Those who wait must be marked `is_new`. */
gw_status outing_seat(cabin_load *load, booking *party, gw_reason *why);

#endif
