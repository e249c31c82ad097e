/* Working out where the seats of an earlier answer were. */
#ifndef FORMAT_SEAT_EARLIER_OLD_LAYOUT_H
#define FORMAT_SEAT_EARLIER_OLD_LAYOUT_H

#include "format/seat/earlier/old_seat.h"
#include "format/seat/input.h"

/* Sets the position of each seat that has a name, and lists in `given` any layouts that were guessed. */
gw_status old_layout_place(seat_input *given, old_seat *seats, size_t count, pool *scratch, gw_reason *why);

#endif
