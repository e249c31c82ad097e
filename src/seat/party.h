/* Seating one booking, given who already sits where. */
#ifndef SEAT_PARTY_H
#define SEAT_PARTY_H

#include "seat/group.h"

typedef struct party_manner {
    crowding crowding;
    rng *noise; /* may be NULL */
} party_manner;

/* Seats all its members who have no seat, and adds the cost; or seats none, which only says that no way was found. */
gw_status party_seat(cabin_load *load, booking *party, party_manner manner, int64_t *cost, bool *is_seated,
                     gw_reason *why);

#endif
