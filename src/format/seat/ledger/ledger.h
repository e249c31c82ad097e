/* What a live cabin remembers: its table of bookings, as text, kept booking by booking.
 *
 * A change is made in a draft of one booking's rows. The draft is read by the reader of every table of bookings, so it
 * means just what it will mean in the cabin's CSV, and what would stop that CSV from opening is refused now. */
#ifndef FORMAT_SEAT_LEDGER_LEDGER_H
#define FORMAT_SEAT_LEDGER_LEDGER_H

#include "base/writer.h"
#include "format/seat/bookings/bookings.h"
#include "format/seat/bookings/holds.h"
#include "seat/live.h"

typedef struct ledger_row {
    uint64_t order;     /* rises down the table */
    const char **cells; /* by column. Once the row is kept, its seat is the passenger's and not here */
    seat_id declined;   /* a seat that was named for an infant, who went to a lap instead; or NO_SEAT */
} ledger_row;

/* One booking. It is one block of memory, with its rows, its members and their text. */
typedef struct ledger_entry {
    struct ledger_entry *next; /* in its chain */
    size_t index;              /* among the flight's bookings */
    ledger_row *rows;          /* one for each member */
} ledger_entry;

/* It must stay in place. */
typedef struct ledger {
    live_cabin live;
    bookings_reader reading; /* its context has only the encoding of the caller's text */
    bookings_table form;     /* the columns and what they mean, with no rows */
    size_t paid_column;      /* where a payment is recorded, or TABLE_ABSENT */
    uint64_t next_order;

    ledger_entry **entries; /* in the order of the flight's bookings */
    size_t entry_capacity;
    ledger_entry **chains; /* by the hash of a booking's code. There is one for each row of the cabin */
} ledger;

typedef struct ledger_draft {
    pool *scratch;
    ledger_entry *old; /* NULL for a new booking */
    ledger_row *rows;
    uint32_t count;
    booking_change change; /* of no rows, if the caller only removes somebody */
} ledger_draft;

/* Starts with nobody on board. `reading` and `form` are set already. */
gw_status ledger_open(ledger *self, uint64_t seed, budget *limits, pool *owner, gw_reason *why);

/* NULL if nobody is seated under the code. */
ledger_entry *ledger_find(const ledger *self, const char *code);

static inline const booking *ledger_party(const ledger *self, const ledger_entry *entry) {
    return &self->live.trip->bookings[entry->index];
}

/* A role's cell. The table must have the role. */
static inline const char **ledger_cell(const ledger *self, const ledger_row *row, size_t role) {
    assert(table_has(&self->form.rows, role));
    return &row->cells[self->form.rows.column_of[role]];
}

/* A draft of the entry's rows, if there is one, and so many empty rows after them. */
gw_status ledger_start_draft(ledger *self, ledger_entry *old, uint32_t added, pool *scratch, ledger_draft *draft,
                             gw_reason *why);

gw_status ledger_set_seat(const ledger *self, ledger_draft *draft, uint32_t place, seat_id seat, gw_reason *why);

/* Makes the draft the booking, and seats those of it who have no seat. On failure nothing has changed. */
gw_status ledger_commit(ledger *self, const ledger_draft *draft, ledger_entry **made, gw_reason *why);

void ledger_release(ledger *self, ledger_entry *entry);

/* The whole table as CSV, in the order that its rows came. */
gw_status ledger_write(const ledger *self, gw_sink sink, gw_reason *why);

#endif
