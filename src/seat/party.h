/* Seating one booking, given who already sits where. */
#ifndef SEAT_PARTY_H
#define SEAT_PARTY_H

#include "seat/group.h"

/* Seats all its members who have no seat, or none of them. False only says that no way was found. Adds the cost. */
bool party_seat(cabin_load *load, booking *party, crowding level, rng *noise, int64_t *cost);

#endif
