/* How many children some adults can be near. */
#ifndef SEAT_PROOFS_ESCORTS_H
#define SEAT_PROOFS_ESCORTS_H

#include "seat/load.h"

/* GW_IMPOSSIBLE if one of the bookings, or several between them, have more waiting children than their adults can be
 * near. GW_OK leaves the question open. */
gw_status escorts_refuse_too_few(cabin_load *load, booking *parties, size_t count, gw_reason *why);

/* For a large group: waives each claim to an accessible seat that would leave the adults too few in that way. */
gw_status escorts_waive_claims(cabin_load *load, booking *party, bool *has_waived, gw_reason *why);

#endif
