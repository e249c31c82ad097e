/* Seeded earlier answers. One is made up for today's job, which so keeps its planted seating. */
#ifndef CROSS_SEAT_HISTORY_H
#define CROSS_SEAT_HISTORY_H

#include "cross/seat/aims.h"
#include "cross/seat/jobs.h"

/* Everyone is a newcomer. */
void clear_history(const trip *job, history *past);

/* The earlier cabin may have had more rows or another layout, and it had none of today's tags. */
void invent_history(rng *random, const trip *job, const seating *planted, history *past);

/* An answer does not say where its cabin's aisles were. Does today's cabin tell? */
bool has_same_aisles(const trip *job, const history *past);

/* Without `gives_bookings`, the earlier answer's people are the bookings: nobody has gone, or holds a seat. */
request request_for_revision(const trip *job, const history *past, bool gives_bookings);

#endif
