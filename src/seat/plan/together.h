/* Planning a whole flight: a good start, and then the search that improves it. */
#ifndef SEAT_PLAN_TOGETHER_H
#define SEAT_PLAN_TOGETHER_H

#include "seat/load.h"

/* With GW_OK every passenger has a seat, though the load may not show it. */
gw_status seat_together(cabin_load *load, uint64_t seed, pool *scratch, gw_reason *why);

#endif
