/* A live cabin's ledger, from the table of bookings that it is opened with. */
#ifndef FORMAT_SEAT_LEDGER_START_H
#define FORMAT_SEAT_LEDGER_START_H

#include "format/seat/input.h"
#include "format/seat/ledger/ledger.h"

/* A party that came with no code is given one that starts so. */
#define LEDGER_MADE_CODE "party of"

/* Takes over the flight, whose passengers all have seats. It may have no table, and then no passengers. */
gw_status ledger_start(ledger *self, seat_input *given, workspace *work, gw_reason *why);

#endif
