/* Opening the earlier answer and today's bookings. One --column serves both, though their headers may differ. */
#ifndef FORMAT_SEAT_EARLIER_TABLES_H
#define FORMAT_SEAT_EARLIER_TABLES_H

#include "format/seat/input.h"

/* Sets `given->list` to the table that has the passengers, if any has. That may be `earlier` itself. */
gw_status earlier_open_tables(seat_input *given, workspace *work, pool *scratch, bookings_table *earlier,
                              gw_reason *why);

#endif
