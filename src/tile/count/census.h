/* Counting and listing tilings, exactly. */
#ifndef TILE_COUNT_CENSUS_H
#define TILE_COUNT_CENSUS_H

#include "tile/problem.h"

enum { CENSUS_MOST_PARTS = 100000 };

typedef struct census_options {
    bool distinct;
    uint32_t part, parts; /* from 0; 0 of 1 is the whole */
} census_options;

typedef struct census_total {
    const char *digits;
    const char *method;  /* in words, after "by" */
    unsigned symmetries; /* how many `distinct` went by, the identity among them */
} census_total;

/* Where a cheap argument shows that there is none, it gives GW_IMPOSSIBLE with the reason, not a count of 0. */
gw_status tile_count(const tile_problem *problem, census_options options, budget *limits, pool *owner,
                     census_total *total, gw_reason *why);

/* Sets `*is_enough` to end the list. It is called on the caller's thread, in an order that never varies. */
typedef gw_status tiling_receiver(void *context, tiling found, bool *is_enough, gw_reason *why);

gw_status tile_list(const tile_problem *problem, census_options options, budget *limits, tiling_receiver *receive,
                    void *context, gw_reason *why);

#endif
