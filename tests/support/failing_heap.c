#include "support/failing_heap.h"

#include <stdatomic.h>

#include "base/heap.h"
#include "support/testing.h"

static atomic_long live_blocks, allocations, doomed_allocation;
static atomic_size_t largest_request;

static bool may_allocate(size_t size) {
    if (size > largest_request)
        largest_request = size;
    return ++allocations != doomed_allocation;
}

void *heap_zeroed(size_t size) {
    void *block = may_allocate(size) ? calloc(1, MAX(size, 1)) : NULL;
    live_blocks += block != NULL;
    return block;
}

void *heap_resize(void *block, size_t size) {
    bool is_new = !block;
    void *moved = may_allocate(size) ? realloc(block, MAX(size, 1)) : NULL;
    live_blocks += moved && is_new;
    return moved;
}

void heap_free(void *block) {
    live_blocks -= block != NULL;
    free(block);
}

long heap_live_blocks(void) {
    return live_blocks;
}

size_t heap_largest_request(void) {
    return atomic_exchange(&largest_request, 0);
}

void fail_each_allocation(gw_status (*work)(const void *context), const void *context, gw_status expected) {
    long failures_reported = 0;
    for (long doomed = 1;; doomed++) {
        long live_before = live_blocks;
        allocations = 0;
        doomed_allocation = doomed;
        gw_status status = work(context);
        doomed_allocation = 0;
        bool was_failed = allocations >= doomed;
        EXPECT(live_blocks == live_before, "%ld blocks leak when allocation %ld fails", live_blocks - live_before,
               doomed);
        EXPECT(status == expected || (was_failed && status == GW_NO_MEMORY), "status %d when allocation %ld fails",
               (int)status, doomed);
        failures_reported += status == GW_NO_MEMORY;
        if (!was_failed)
            break;
    }
    EXPECT(failures_reported > 0, "no failed allocation was ever reported");
}
