/* Passengers who join a booking of a live cabin, from the words that describe them. */
#ifndef FORMAT_SEAT_NEWCOMERS_H
#define FORMAT_SEAT_NEWCOMERS_H

#include "format/seat/cabin_map.h"
#include "gridwright/cabin.h"
#include "seat/live.h"

/* Fills in the last `count` members of `party`. */
gw_status newcomers_read(const live_cabin *live, const cabin_map *map, const gw_passenger *given, uint32_t count,
                         booking *party, gw_reason *why);

#endif
