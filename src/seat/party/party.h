/* Seating one booking, given who already sits where. */
#ifndef SEAT_PARTY_PARTY_H
#define SEAT_PARTY_PARTY_H

#include "seat/party/group.h"

/* Seats all its members who have no seat; or seats none, which only says that no way was found. */
gw_status party_seat(cabin_load *load, booking *party, party_manner manner, bool *is_seated, gw_reason *why);

/* The same in just these open seats: one for each who waits for a seat. It fails unless those are few, and of one
 * class. */
bool party_seat_in(cabin_load *load, booking *party, const seat_id *seats);

#endif
