/* The changes that a live cabin's caller asks for, from the caller's words. A failure changes nothing. */
#ifndef FORMAT_SEAT_LEDGER_CHANGES_H
#define FORMAT_SEAT_LEDGER_CHANGES_H

#include "format/seat/ledger/ledger.h"
#include "gridwright/cabin.h"

/* Either may be NULL. */
typedef struct passenger_words {
    const char *code, *name;
} passenger_words;

/* `seats` may be NULL. */
gw_status ledger_add(ledger *self, const char *code, const gw_passenger *given, uint32_t count, gw_seat_name *seats,
                     pool *scratch, gw_reason *why);

gw_status ledger_move(ledger *self, passenger_words who, const char *seat, pool *scratch, gw_reason *why);
gw_status ledger_remove(ledger *self, passenger_words who, pool *scratch, gw_reason *why);
gw_status ledger_cancel(ledger *self, const char *code, pool *scratch, gw_reason *why);

#endif
