/* A cross-check plays rounds, each with one job made from the seed and the round's number. These variables steer it:
 *
 *     SEED           other jobs
 *     ROUND          just this round, as a failure's report gives it
 *     SOAK_SECONDS   go on for so long, and then print the tally */
#ifndef CROSS_RIG_ROUNDS_H
#define CROSS_RIG_ROUNDS_H

#include "base/random.h"
#include "cross/rig/request.h"
#include "cross/rig/tally.h"
#include "support/testing.h"

typedef struct cross_check {
    bool (*play)(rng *random);     /* returns whether the job was planted, and so has an answer */
    unsigned rounds;               /* or more, until the marks are reached */
    const char *marks;             /* it fails unless all of them are */
    bool covers_methods;           /* it also fails if the library has a method or shortcut that the marks leave out */
    const char *covered_elsewhere; /* but not for these; it may be NULL */
} cross_check;

/* At least half of the jobs must be planted. */
void play_rounds(cross_check check);

void print_round(void);

/* As EXPECT, about the last question. */
#define AGREE(holds, ...)                                                                                              \
    do {                                                                                                               \
        bool agrees_ = (holds);                                                                                        \
        if (!agrees_)                                                                                                  \
            print_round();                                                                                             \
        EXPECT(agrees_, __VA_ARGS__);                                                                                  \
    } while (0)

/* From `least` to `most`, both included. */
static inline int between(rng *random, int least, int most) {
    return least + (int)rng_below(random, (uint32_t)(most - least + 1));
}

static inline int below(rng *random, int bound) {
    return between(random, 0, bound - 1);
}

static inline bool one_in(rng *random, int cases) {
    return below(random, cases) == 0;
}

#endif
