/* What both ways of seating do round the complete search: with claims to accessible seats, and with its proposals. */
#ifndef SEAT_CLAIMS_H
#define SEAT_CLAIMS_H

#include "seat/load.h"

void reopen_claims(booking *party);

/* Counts the booking's claims among those that have first call on accessible seats. */
void await_access(cabin_load *load, const booking *party);

/* Does someone go without an accessible seat that a try would have insisted on? */
bool has_waived_claim(const cabin_load *load, const booking *party);

void take_proposed_seats(cabin_load *load, booking *party);

/* Once the proposed seats are taken, those who are left may sit anywhere in their class. */
gw_status seat_the_rest(cabin_load *load, booking *party, gw_reason *why);

#endif
