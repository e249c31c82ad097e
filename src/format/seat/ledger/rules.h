/* Where a change to a live cabin means more than the same rows would in a table. `party` is the draft, as it was read.
 */
#ifndef FORMAT_SEAT_LEDGER_RULES_H
#define FORMAT_SEAT_LEDGER_RULES_H

#include "format/seat/ledger/ledger.h"

/* Refuses what only a stored plan is excused, and records in the draft's rows what the named seats tell. */
gw_status ledger_apply_rules(const ledger *self, const ledger_draft *draft, booking *party, gw_reason *why);

/* Makes a copy in which newcomers who name neither a seat nor a class are in the class where their booking sits. If
 * that would change nothing, the copy has no members. */
gw_status ledger_join_classes(const ledger *self, const ledger_draft *draft, const booking *party, booking *together,
                              gw_reason *why);

#endif
