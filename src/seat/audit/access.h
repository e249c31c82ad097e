/* The auditor's test of whether an accessible seat is owed. */
#ifndef SEAT_AUDIT_ACCESS_H
#define SEAT_AUDIT_ACCESS_H

#include "seat/flight.h"

typedef struct access_test access_test;

/* For a flight whose seating keeps the other rules. Unless `moves_others`, only the claimant's booking may move. */
gw_status access_test_open(access_test **made, const flight *trip, bool moves_others, pool *owner, gw_reason *why);

/* True if it finds a seating that gives this seat to the claimant, keeps every rule for their booking, and takes
 * nothing that a rule is about from anyone. Its steps are limited, so on a large and crowded flight it may miss one. */
bool access_test_is_owed(access_test *self, const booking *party, const passenger *claimant, seat_id seat);

/* Has it used up its steps for this flight? */
bool access_test_is_spent(const access_test *self);

#endif
