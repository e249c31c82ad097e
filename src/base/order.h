/* Orders for qsort. Equal numbers cannot be told apart, so their ties do no harm. */
#ifndef BASE_ORDER_H
#define BASE_ORDER_H

#include <stdint.h>

static inline int compare_numbers(uint32_t one, uint32_t other) {
    return (one > other) - (one < other);
}

/* Both are for arrays of uint32_t. */
static inline int smaller_first(const void *one, const void *other) {
    return compare_numbers(*(const uint32_t *)one, *(const uint32_t *)other);
}

static inline int larger_first(const void *one, const void *other) {
    return smaller_first(other, one);
}

#endif
