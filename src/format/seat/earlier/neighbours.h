/* Who sat next to whom in the earlier answer. */
#ifndef FORMAT_SEAT_EARLIER_NEIGHBOURS_H
#define FORMAT_SEAT_EARLIER_NEIGHBOURS_H

#include "format/seat/earlier/old_seat.h"

/* Sets each booking's `was_together`, and `was_beside_adult` in `kept`, which has an entry for each of the seats. */
gw_status earlier_find_neighbours(flight *trip, const old_seat *seats, former_seat *kept, size_t count, pool *scratch,
                                  gw_reason *why);

#endif
