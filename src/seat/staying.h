/* Who can keep the seat that an earlier answer gave them. */
#ifndef SEAT_STAYING_H
#define SEAT_STAYING_H

#include "seat/load.h"

/* Is their earlier seat still there, free on the map or theirs to hold, and allowed them? Others are not considered. */
bool staying_is_allowed(const cabin_load *load, const booking *party, const passenger *member);

/* The fewest of the booking who move, in any seating that leaves it in one run if it was so before. */
uint32_t staying_least_moves(const cabin_load *load, const booking *party);

/* Seats those of the booking who can stay, as far as their seats are open and their children still have an adult. */
gw_status staying_seat_stayers(cabin_load *load, booking *party, gw_reason *why);

/* For a flight where all are seated: is it sure that the best seating has no fewer moves? */
bool staying_has_fewest_moves(const cabin_load *load);

#endif
