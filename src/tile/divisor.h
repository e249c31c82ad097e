/* Euclid's algorithm, for arguments about which areas the pieces can cover. */
#ifndef TILE_DIVISOR_H
#define TILE_DIVISOR_H

#include <stdint.h>

/* Every number divides 0, so 0 is the value to start from when taking the divisor of many. */
static inline uint64_t greatest_divisor(uint64_t a, uint64_t b) {
    while (b) {
        uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

#endif
