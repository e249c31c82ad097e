/* Reading someone's seating, and having it judged. */
#ifndef FORMAT_SEAT_CHECK_H
#define FORMAT_SEAT_CHECK_H

#include "format/seat/input.h"

/* The flight's passengers are left where the answer has them, right or wrong. If the job has none of its own, they are
 * the answer's. */
gw_status seat_check_file(seat_input *given, workspace *work, const input *answer, gw_reason *why);

#endif
