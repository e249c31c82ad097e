#include "base/heap.h"

#include <stdlib.h>

void *heap_zeroed(size_t size) {
    return calloc(1, size ? size : 1);
}

void *heap_resize(void *block, size_t size) {
    return realloc(block, size ? size : 1);
}

void heap_free(void *block) {
    free(block);
}
