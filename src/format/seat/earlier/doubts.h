/* Warnings for an earlier answer that looks like the wrong one, or as if it were given in the wrong way. */
#ifndef FORMAT_SEAT_EARLIER_DOUBTS_H
#define FORMAT_SEAT_EARLIER_DOUBTS_H

#include "format/seat/earlier/old_seat.h"
#include "format/seat/input.h"

/* There is a seat for each of the earlier answer's rows. */
void earlier_warn_of_doubts(const seat_input *given, const bookings_table *earlier, const old_seat *seats,
                            workspace *work);

#endif
