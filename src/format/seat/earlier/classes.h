/* The classes of passengers who are being reseated. */
#ifndef FORMAT_SEAT_EARLIER_CLASSES_H
#define FORMAT_SEAT_EARLIER_CLASSES_H

#include "format/seat/earlier/old_seat.h"
#include "format/seat/input.h"

/* Before the bookings are read: if this row's class is not in today's cabin, adds it there, with no seats. Its
 * passengers are then refused like any others for whom there is no seat, and a best effort can seat the rest. */
gw_status earlier_class_admit(seat_input *given, const table *bookings, size_t row, notes *warnings, gw_reason *why);

/* Gives those who name no class and hold no seat the class that they had, and newcomers that of their booking. */
gw_status earlier_class_keep(seat_input *given, const old_seat *seats, size_t count, pool *scratch, notes *warnings,
                             gw_reason *why);

#endif
