/* A flight whose bookings come and go. A booking is never edited: it is replaced whole, or not at all. Everyone on
 * board holds their seat. */
#ifndef SEAT_LIVE_H
#define SEAT_LIVE_H

#include "seat/load.h"

typedef struct live_cabin {
    flight *trip; /* its bookings are in no order, and their members are the caller's to keep */
    pool *owner;
    uint64_t seed;
    cabin_load load;
    size_t booking_capacity;

    /* For each row, the seats that passengers sit in. The load cannot tell, since a held seat may be one that the map
     * shows as taken. */
    uint32_t *claimed;

    size_t stray_count; /* of infants who are listed with a seat that nobody of their booking has */
} live_cabin;

/* Empties the flight of any bookings that it has. */
gw_status live_open(live_cabin *self, flight *trip, uint64_t seed, budget *limits, pool *owner, gw_reason *why);

/* Puts `party` in place of the booking at `index`, or after the last if that is the number of bookings, and seats those
 * who hold no seat. A seat that is held twice is refused. On failure nothing has changed. */
gw_status live_put(live_cabin *self, size_t index, booking party, gw_reason *why);

/* Frees the booking's seats. The last booking takes its index. */
void live_drop(live_cabin *self, size_t index);

/* Is this an infant on a lap, who holds a seat that nobody of the booking sits in? */
bool live_is_stray(const booking *party, const passenger *member);

#endif
