/* Seating by the contest's rule. */
#ifndef SEAT_CONTEST_RULE_H
#define SEAT_CONTEST_RULE_H

#include "seat/flight.h"

/* Seats each booking's one passenger. There are enough free seats. */
gw_status seat_by_contest_rule(flight *self, pool *scratch, gw_reason *why);

#endif
