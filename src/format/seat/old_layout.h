/* Working out the old cabin's layout from the names of its seats. */
#ifndef FORMAT_SEAT_OLD_LAYOUT_H
#define FORMAT_SEAT_OLD_LAYOUT_H

#include "format/seat/old_seat.h"

/* Sets the position of each seat that has a name. */
gw_status old_layout_place(old_seat *seats, size_t count, const cabin *today, pool *scratch, gw_reason *why);

#endif
