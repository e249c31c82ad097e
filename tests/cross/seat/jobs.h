/* Seeded flights, and their answers as text. */
#ifndef CROSS_SEAT_JOBS_H
#define CROSS_SEAT_JOBS_H

#include "cross/rig/rounds.h"
#include "cross/seat/oracle.h"

/* Makes a flight on which `planted` keeps rules 1 to 4. A large one is beyond the oracle's search. */
void plant_trip(rng *random, bool is_large, trip *job, seating *planted);

/* Changes it a little, which may leave it with no answer. */
void spoil_trip(rng *random, trip *job);

/* Tags some seats as paid, and has some people pay. It changes no verdict. */
void sell_seats(rng *random, trip *job);

/* As plant_trip and spoil_trip, for one or two bookings of few adults and many children. */
void plant_groups(rng *random, trip *job, seating *planted);
void spoil_groups(rng *random, trip *job);

const char *random_layout(rng *random, bool is_large);
void add_row(trip *job, const char *layout);

request request_for_trip(const trip *job);
void append_cabin(gw_buffer *text, const trip *job);

/* A seat by its name, or NONE if the cabin has none such. */
int seat_named(const trip *job, const char *name);

/* These are in CSV. A seat past the cabin's last is written as one that it does not have. */
seating read_seating(const trip *job, const char *text);
void append_seating(gw_buffer *text, const trip *job, const seating *answer);
void append_those_seated(gw_buffer *text, const trip *job, const seating *answer);

#endif
