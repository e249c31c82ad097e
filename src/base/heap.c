#include "base/heap.h"

#include <stdlib.h>

/* For a size of 0 the C library may return NULL, which would look like a failure, so both ask for a byte at least. */
void *heap_zeroed(size_t size) {
    return calloc(1, size ? size : 1);
}

void *heap_resize(void *block, size_t size) {
    return realloc(block, size ? size : 1);
}

void heap_free(void *block) {
    free(block);
}
