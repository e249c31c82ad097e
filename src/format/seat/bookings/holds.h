/* Which of the seats that a table holds are refused. Other faults of held seats are left to the audit, which warns. */
#ifndef FORMAT_SEAT_BOOKINGS_HOLDS_H
#define FORMAT_SEAT_BOOKINGS_HOLDS_H

#include "seat/flight.h"

/* For a booking whose members have all been read. Refuses an exit seat that is held by someone who surely may not have
 * one; where that is in doubt, the audit warns. An infant that is listed with the seat of no adult gives it up, with a
 * warning, if the booking has another lap. */
gw_status booking_settle_holds(const flight *trip, booking *party, notes *warnings, gw_reason *why);

/* Some members of a booking, to whom a live cabin's caller gives seats. */
typedef struct booking_change {
    uint32_t first, count;
    bool is_move; /* else they are new */
} booking_change;

/* A doubt about a header serves only to let a stored plan open. So this refuses an exit seat as booking_settle_holds
 * would with no such doubt, if the fault comes with the change. */
gw_status booking_judge_change(const flight *trip, const booking *party, booking_change change, gw_reason *why);

gw_status bookings_refuse_seats_held_twice(const flight *trip, pool *owner, gw_reason *why);

#endif
