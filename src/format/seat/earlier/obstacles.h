/* Why a passenger cannot keep their earlier seat, where that is plain. */
#ifndef FORMAT_SEAT_EARLIER_OBSTACLES_H
#define FORMAT_SEAT_EARLIER_OBSTACLES_H

#include "format/seat/earlier/old_seat.h"
#include "format/seat/input.h"

/* Fills in `given->obstacles`, once everyone has their class. */
gw_status earlier_find_obstacles(seat_input *given, const old_seat *seats, size_t count, pool *scratch, pool *owner,
                                 gw_reason *why);

#endif
