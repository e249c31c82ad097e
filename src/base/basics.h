/* The few macros that every file uses. */
#ifndef BASE_BASICS_H
#define BASE_BASICS_H

#include <assert.h>
#include <inttypes.h>

#include "gridwright/status.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define PLURAL(count) ((count) == 1 ? "" : "s")
#define PRINTF_LIKE(format_at, values_at) __attribute__((format(printf, format_at, values_at)))

/* For the body of a hot loop. Each caller gets a copy, built for its own constants and its own vector instructions. */
#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* For what a hot loop seldom calls. A copy of it there would slow the loop even when it is not run. */
#define NEVER_INLINE static __attribute__((noinline))

/* Returns from the function unless the call gives GW_OK. Nothing leaks, because a pool further up owns the memory. */
#define TRY(call)                                                                                                      \
    do {                                                                                                               \
        gw_status tried_ = (call);                                                                                     \
        if (tried_ != GW_OK)                                                                                           \
            return tried_;                                                                                             \
    } while (0)

#endif
