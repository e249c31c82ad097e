/* The library's only door to the allocator. The tests link their own in its place, which counts and fails on demand.
 * Most code wants a pool (pool.h) instead. */
#ifndef BASE_HEAP_H
#define BASE_HEAP_H

#include <stddef.h>

void *heap_zeroed(size_t size);
void *heap_resize(void *block, size_t size); /* as realloc */
void heap_free(void *block);

#endif
