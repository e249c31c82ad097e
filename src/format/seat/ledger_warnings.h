/* The warnings of a live cabin that reading its CSV does not give. */
#ifndef FORMAT_SEAT_LEDGER_WARNINGS_H
#define FORMAT_SEAT_LEDGER_WARNINGS_H

#include "format/seat/ledger.h"

/* Of namesakes in a booking, and of infants who did not get the seat that was named. */
gw_status ledger_warn(const ledger *self, notes *warnings, gw_reason *why);

/* Adds the warnings on a file that its copy does not get, as on a row that was skipped. Their lines may differ. */
void ledger_warn_of_losses(const notes *on_file, const notes *on_copy, notes *warnings);

#endif
