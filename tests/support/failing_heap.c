#include "support/failing_heap.h"

#include <stdatomic.h>

#include "base/heap.h"
#include "support/call_sites.h"
#include "support/testing.h"

enum { NONE_DOOMED = 0, NEXT_NEW_DOOMED = -1 };

static atomic_long live_blocks, allocations;
static atomic_long doomed_allocation; /* its number from 1, or one of the above */
static atomic_bool has_failed;
static atomic_size_t largest_request;
static call_sites failed_under;

static bool may_allocate(size_t size) {
    if (size > largest_request)
        largest_request = size;

    bool is_doomed = ++allocations == doomed_allocation;
    if (doomed_allocation == NEXT_NEW_DOOMED && !has_failed)
        is_doomed = call_sites_add_stack(&failed_under);

    if (is_doomed)
        has_failed = true;
    return !is_doomed;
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

static gw_status run_doomed(failing_work *work, const void *context, gw_status expected, long doomed) {
    long live_before = live_blocks;
    allocations = 0;
    has_failed = false;

    doomed_allocation = doomed;
    gw_status status = work(context);
    doomed_allocation = NONE_DOOMED;

    long made = allocations;
    EXPECT(live_blocks == live_before, "%ld blocks leak in a run of %ld allocations", live_blocks - live_before, made);
    EXPECT(status == expected || (has_failed && status == GW_NO_MEMORY),
           "status %d, not %d, from a run of %ld allocations in which %s failed", (int)status, (int)expected, made,
           has_failed ? "one" : "none");
    return status;
}

long fail_each_allocation(failing_work *work, const void *context, gw_status expected) {
    long reported = 0, doomed = 0;
    do {
        reported += run_doomed(work, context, expected, ++doomed) == GW_NO_MEMORY;
    } while (has_failed);
    EXPECT(reported > 0, "no failed allocation was ever reported");
    return reported;
}

long fail_new_allocations(failing_work *work, const void *context, gw_status expected) {
    long reported = 0;
    do {
        reported += run_doomed(work, context, expected, NEXT_NEW_DOOMED) == GW_NO_MEMORY;
    } while (has_failed);
    return reported;
}
