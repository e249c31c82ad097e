/* The seats that a passenger would like, from their own words. */
#ifndef FORMAT_SEAT_BOOKINGS_WISHES_H
#define FORMAT_SEAT_BOOKINGS_WISHES_H

#include "seat/flight.h"

/* Reads a list such as "window, front". A wish not to sit at an exit is kept as a rule. */
void wishes_read(const char *list, passenger *member, notes *warnings);

#endif
