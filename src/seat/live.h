/* A flight whose bookings come and go. A booking is changed in a copy, which replaces it only once all its members are
 * seated. */
#ifndef SEAT_LIVE_H
#define SEAT_LIVE_H

#include "seat/load.h"

typedef struct live_cabin {
    flight *trip;
    pool *owner;
    uint64_t seed;
    cabin_load load;
    size_t booking_capacity;

    /* For each row, the seats that passengers have. The load cannot tell, since a held seat may be one that the map
     * shows as taken. */
    uint32_t *claimed;
} live_cabin;

/* For a flight with no bookings. */
gw_status live_open(live_cabin *self, flight *trip, uint64_t seed, budget *limits, pool *owner, gw_reason *why);

/* Makes sure that the next live_add_booking cannot fail. */
gw_status live_reserve_booking(live_cabin *self, gw_reason *why);
void live_add_booking(live_cabin *self, const char *name);

/* A copy of a booking, with so many zeroed members after its own. Give it to live_commit or to live_discard. */
gw_status live_copy_booking(live_cabin *self, size_t index, uint32_t added, booking *copy, gw_reason *why);
void live_discard(live_cabin *self, booking *copy);

/* Seats the copy's new members. With GW_OK it has become the booking; on failure nothing has changed. */
gw_status live_commit(live_cabin *self, size_t index, booking *copy, gw_reason *why);

static inline bool live_is_claimed(const live_cabin *self, seat_id seat) {
    return self->claimed[ROW_OF(seat)] & BIT_OF(seat);
}

/* Frees the booking's seats, and leaves it empty. */
void live_release(live_cabin *self, size_t index);

#endif
