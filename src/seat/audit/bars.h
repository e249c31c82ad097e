/* The auditor's reading of who may not have which seat. Each answer is a phrase to follow the passenger's name. */
#ifndef SEAT_AUDIT_BARS_H
#define SEAT_AUDIT_BARS_H

#include "seat/flight.h"

/* Why the passenger may not have an exit seat; or NULL if they may. */
const char *audit_exit_bar(const flight *trip, const booking *party, const passenger *member);

/* Why the seat's tags bar the passenger; or NULL if they do not. */
const char *audit_tag_bar(const cabin *plane, const booking *party, const passenger *member, seat_id seat);

/* Could they have any seat of their class? */
bool audit_sits_anywhere(const flight *trip, const booking *party, const passenger *member);

#endif
