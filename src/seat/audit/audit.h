/* The checker of the rules that are never broken. It knows only the flight and where everyone sits. */
#ifndef SEAT_AUDIT_AUDIT_H
#define SEAT_AUDIT_AUDIT_H

#include "seat/flight.h"

typedef struct audit_options {
    bool allows_unseated;  /* a booking may be left without seats, but only as a whole */
    bool knew_later_needs; /* so any booking can be made to give up an accessible seat that it does not need */
    notes *warnings;       /* for held seats that break a rule, and needs that are not met; may be NULL */
} audit_options;

/* GW_INVALID names the passenger, the rule and the seats. */
gw_status audit_flight(const flight *trip, audit_options options, gw_reason *why);

/* The rules that concern one booking alone. It needs no memory, so any failure is GW_INVALID. */
gw_status audit_booking(const flight *trip, const booking *party, audit_options options, gw_reason *why);

#endif
