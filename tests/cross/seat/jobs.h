/* Seeded flights, and their answers as text. */
#ifndef CROSS_SEAT_JOBS_H
#define CROSS_SEAT_JOBS_H

#include "cross/rig/rounds.h"
#include "cross/seat/oracle.h"

/* Makes a flight on which `planted` keeps rules 1 to 4. A large one is beyond the oracle's search. */
void plant_trip(rng *random, bool is_large, trip *job, seating *planted);

/* Changes it a little, which may leave it with no answer. */
void spoil_trip(rng *random, trip *job);

request request_for_trip(const trip *job);

/* Both are in CSV. A seat past the cabin's last is written as one that it does not have. */
seating read_seating(const trip *job, const char *text);
void append_seating(gw_buffer *text, const trip *job, const seating *answer);

#endif
