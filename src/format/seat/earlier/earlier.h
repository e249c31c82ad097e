/* The answer that --from gives a seating to revise. */
#ifndef FORMAT_SEAT_EARLIER_EARLIER_H
#define FORMAT_SEAT_EARLIER_EARLIER_H

#include "format/seat/input.h"

/* Reads the passengers, from whichever of --bookings, --passengers and the earlier answer gives them, and gives each
 * their earlier seat and class. The cabin has been read. */
gw_status seat_read_revision(seat_input *self, workspace *work, gw_reason *why);

#endif
