/* Seating all the bookings together. */
#ifndef SEAT_PLANNER_H
#define SEAT_PLANNER_H

#include "seat/load.h"

/* With GW_OK every passenger has a seat, though the load may not show it. */
gw_status seat_by_planning(cabin_load *load, uint64_t seed, pool *scratch, gw_reason *why);

#endif
