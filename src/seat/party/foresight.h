/* What taking some seats now is likely to cost once the others have sat down too. */
#ifndef SEAT_PARTY_FORESIGHT_H
#define SEAT_PARTY_FORESIGHT_H

#include "base/random.h"
#include "seat/score.h"

/* In a roomy cabin the best seats go first. In a tight one, keeping runs open for later parties matters more; and in
 * one that will be full, which balances itself, more even than balance. */
typedef enum crowding { CROWDING_ROOMY, CROWDING_TIGHT, CROWDING_FULL } crowding;

/* The seats are open. `noise` may be NULL. */
seat_cost foresee(const cabin_load *load, const seat_id *seats, uint32_t count, crowding level, rng *noise);

#endif
