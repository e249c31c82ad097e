/* Counts of any size, which are LibTomMath's integers. */
#ifndef TILE_COUNT_BIG_H
#define TILE_COUNT_BIG_H

#include <tommath.h>

#include "base/pool.h"

/* LibTomMath fails only for lack of memory. */
#define TRY_BIG(call, why)                                                                                             \
    do {                                                                                                               \
        if ((call) != MP_OKAY)                                                                                         \
            return FAIL_NO_MEMORY(why);                                                                                \
    } while (0)

/* Adds a number that is given as words of so many bits each, the lowest first. */
gw_status big_add_words(mp_int *total, const uint64_t *words, size_t count, unsigned bits, gw_reason *why);

gw_status big_add(mp_int *total, uint64_t number, gw_reason *why);

/* This leaves the number 0. */
gw_status big_to_decimal(mp_int *number, pool *owner, const char **digits, gw_reason *why);

#endif
