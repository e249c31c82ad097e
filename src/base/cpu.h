/* Vector code is chosen at run time, so that one binary runs anywhere, and builds with a bare `cc -O2`. */
#ifndef BASE_CPU_H
#define BASE_CPU_H

#include <stdbool.h>

#if defined(__x86_64__) && defined(__GNUC__)
#define CAN_BUILD_AVX2 1
#define WITH_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#else
#define CAN_BUILD_AVX2 0
#endif

/* Functions with a vector path take this as an argument, so that tests can compare it with the portable one. */
typedef enum cpu_path { CPU_PORTABLE, CPU_AVX2 } cpu_path;

static inline cpu_path cpu_best_path(void) {
#if CAN_BUILD_AVX2
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
        return CPU_AVX2;
#endif
    return CPU_PORTABLE;
}

#endif
