/* Covering as many cells as can be. */
#ifndef TILE_MOST_MOST_H
#define TILE_MOST_MOST_H

#include "tile/answer.h"

typedef struct coverage {
    uint64_t covered; /* of the free cells */
    uint64_t bound;   /* it is proven that no more can be; so the answer is the best if it covers this many */
} coverage;

/* The problem is partial, and no piece is owed. The answer is held, and has passed the checker. At the time limit, or
 * the memory limit, it is the best that was found, with GW_OK. */
gw_status tile_cover_most(tile_problem *problem, uint64_t seed, budget *limits, pool *owner, tile_answer *answer,
                          coverage *reached, gw_reason *why);

#endif
