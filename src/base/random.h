/* Seeded random numbers, the same on every machine: a counter put through a mixing function (SplitMix64).
 *
 * Draw at most once in an expression or a list of arguments: C leaves their order to the compiler. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct rng {
    uint64_t counter;
} rng;

/* Also a good hash of one word. */
static inline uint64_t mix_bits(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

/* Different `stream`s of one seed are unrelated: one for each task or attempt. */
static inline rng rng_from(uint64_t seed, uint64_t stream) {
    return (rng){mix_bits(mix_bits(seed + 1) + stream)};
}

/* The counter's step is 2^64 over the golden ratio. It is odd, so no value comes again before all have come. */
static inline uint64_t rng_next(rng *random) {
    random->counter += 0x9E3779B97F4A7C15U;
    return mix_bits(random->counter);
}

/* From 0 to bound - 1. Scaling a 32-bit fraction by the bound saves a division. */
static inline uint32_t rng_below(rng *random, uint32_t bound) {
    uint64_t fraction = rng_next(random) >> 32;
    return (uint32_t)((fraction * bound) >> 32);
}

static inline bool rng_happens(rng *random, uint32_t percent) {
    return rng_below(random, 100) < percent;
}

static inline void rng_shuffle(rng *random, uint32_t *items, size_t count) {
    for (size_t left = count; left > 1; left--) {
        uint32_t chosen = rng_below(random, (uint32_t)left);
        uint32_t item = items[chosen];
        items[chosen] = items[left - 1];
        items[left - 1] = item;
    }
}

#endif
