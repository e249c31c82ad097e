/* Making a legal seating better. */
#ifndef SEAT_IMPROVE_IMPROVE_H
#define SEAT_IMPROVE_IMPROVE_H

#include "seat/load.h"

/* Everyone has a seat, though the load need not show it. Time that runs out only ends the search, with GW_OK. */
gw_status seat_improve(cabin_load *load, uint64_t seed, pool *scratch, gw_reason *why);

#endif
