/* Which of a booking get up, where not all do. The booking is involved in the draft's change. */
#ifndef SEAT_IMPROVE_LIFTING_H
#define SEAT_IMPROVE_LIFTING_H

#include "base/random.h"
#include "seat/improve/draft.h"

void lift_all(draft *plan, booking *party);

/* For someone whose seat is wanted: they get up, with those who cannot well stay without them. */
void lift_to_make_way(draft *plan, booking *party, passenger *member);

/* One gets up to seek better, most often one who has cause to; and by chance a few with whom they might find it. */
void lift_few(draft *plan, booking *party, rng *random);

#endif
