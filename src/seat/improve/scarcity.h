/* What a flight owes in any seating, for want of paid, unpaid or accessible seats. */
#ifndef SEAT_IMPROVE_SCARCITY_H
#define SEAT_IMPROVE_SCARCITY_H

#include "seat/improve/draft.h"

/* The least duty that the movable bookings have between them on that account. */
int64_t scarcity_least_duty(const draft *plan);

#endif
