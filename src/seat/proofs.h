/* Deciding whether the hard rules can be kept, for the members of some bookings who have no seat yet. */
#ifndef SEAT_PROOFS_H
#define SEAT_PROOFS_H

#include "seat/load.h"

/* By counting seats. GW_IMPOSSIBLE names the first booking that cannot fit; GW_OK leaves the question open. */
gw_status seat_refuse_by_counting(const cabin_load *load, booking *parties, size_t count, gw_reason *why);

/* By complete search, once counting has left the question open. GW_IMPOSSIBLE names `blamed`. GW_OK seats nobody, but
 * sets each waiting passenger's `proposed` seat, and settles their claim to an accessible one. */
gw_status seat_by_clauses(cabin_load *load, booking *parties, size_t count, const booking *blamed, gw_reason *why);

#endif
