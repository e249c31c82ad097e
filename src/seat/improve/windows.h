/* Where some of a booking might sit in one run, if those who are there made way. */
#ifndef SEAT_IMPROVE_WINDOWS_H
#define SEAT_IMPROVE_WINDOWS_H

#include "base/random.h"
#include "seat/improve/draft.h"

/* Seats in one unbroken run, each of them open or movable. */
typedef struct window {
    uint32_t row, columns; /* no columns if there is none */
} window;

typedef struct window_manner {
    rng *random;
    uint32_t noise;     /* the most that chance adds to a price, where a move is 16 */
    bool minds_comfort; /* nobody may move for it who would else stay, and wishes and aisles count */
    bool must_differ;   /* from the seats that they have just left */
} window_manner;

/* The one that promises the least harm, for those of the booking who wait for a seat. There is none unless they are
 * one group. */
window windows_choose(const draft *plan, const booking *party, window_manner manner);

#endif
