/* The checker of the rules that are never broken. It knows only the flight and where everyone sits. */
#ifndef SEAT_AUDIT_H
#define SEAT_AUDIT_H

#include "seat/flight.h"

typedef struct audit_options {
    bool allows_unseated;  /* whole bookings, that is */
    bool knew_later_needs; /* nobody may then have an accessible seat that someone else needs */
    notes *warnings;       /* for held seats that break a rule, and needs that are not met; may be NULL */
} audit_options;

/* GW_INVALID names the passenger, the rule and the seats. */
gw_status audit_flight(const flight *trip, audit_options options, gw_reason *why);

/* The rules that concern one booking alone. */
gw_status audit_booking(const flight *trip, const booking *party, audit_options options, gw_reason *why);

/* Why the passenger may not have an exit seat; or NULL if they may. */
const char *audit_exit_bar(const flight *trip, const booking *party, const passenger *member);

/* Why the seat's tags bar the passenger; or NULL if they do not. */
const char *audit_tag_bar(const cabin *plane, const passenger *member, seat_id seat);

#endif
