/* Counting and listing tilings, exactly. */
#ifndef TILE_COUNT_COUNT_H
#define TILE_COUNT_COUNT_H

#include "tile/problem.h"

enum { MOST_SHARES = 100000 };

/* Which of the tilings are wanted. */
typedef struct count_options {
    bool distinct;
    uint32_t share, shares; /* from 0; 0 of 1 is the whole */
} count_options;

typedef struct tiling_count {
    const char *digits;
    const char *method;  /* in words, after "by" */
    unsigned symmetries; /* how many `distinct` went by, the identity among them */
} tiling_count;

/* Where an argument or a short search shows that there is none, it gives GW_IMPOSSIBLE with the reason, and not a count
 * of 0. */
gw_status tile_count(const tile_problem *problem, count_options options, budget *limits, pool *owner,
                     tiling_count *total, gw_reason *why);

/* Sets `*is_enough` to end the list. It is called on the caller's thread, in an order that never varies. */
typedef gw_status tiling_receiver(void *context, tiling found, bool *is_enough, gw_reason *why);

/* `known` is one of the tilings, or has no array. Where a walk would be slow to find any, the list starts from it. */
gw_status tile_list(const tile_problem *problem, count_options options, tiling known, budget *limits,
                    tiling_receiver *receive, void *context, gw_reason *why);

#endif
