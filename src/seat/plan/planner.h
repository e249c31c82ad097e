/* Finding a legal seating of all the bookings together. */
#ifndef SEAT_PLAN_PLANNER_H
#define SEAT_PLAN_PLANNER_H

#include "seat/load.h"

/* For a load that has just been reset. With GW_OK every passenger has a seat, though the load may not show it. */
gw_status seat_by_planning(cabin_load *load, uint64_t seed, pool *scratch, gw_reason *why);

#endif
