/* The warnings of a live cabin that reading its CSV does not give. */
#ifndef FORMAT_SEAT_LEDGER_WARNINGS_H
#define FORMAT_SEAT_LEDGER_WARNINGS_H

#include "format/seat/ledger/ledger.h"

/* Of namesakes in a booking, infants who did not get the seat that was named, and those who lack an accessible one. */
gw_status ledger_warn(const ledger *self, notes *warnings, gw_reason *why);

#endif
