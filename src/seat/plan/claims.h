/* What planning and seating in turn both do before and after the complete search: with the claims to accessible seats
 * that it settles, and with the seats that it proposes. */
#ifndef SEAT_PLAN_CLAIMS_H
#define SEAT_PLAN_CLAIMS_H

#include "seat/load.h"

/* Forgets what a complete search settled, so that any open accessible seat is owed again. */
void reopen_claims(booking *party);

/* Counts the booking's claims among those that have first call on accessible seats. */
void await_access(cabin_load *load, const booking *party);

/* Does someone go without an accessible seat that the heuristic would have insisted on? */
bool has_waived_claim(const cabin_load *load, const booking *party);

/* Seats those members for whom the complete search proposed a seat. */
void take_proposed_seats(cabin_load *load, booking *party);

/* Once the proposed seats are taken, those who are left may sit anywhere in their class. */
gw_status seat_the_rest(cabin_load *load, booking *party, gw_reason *why);

#endif
