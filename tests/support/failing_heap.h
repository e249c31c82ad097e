/* The tests' allocator: it counts the library's blocks, and can fail one allocation. */
#ifndef SUPPORT_FAILING_HEAP_H
#define SUPPORT_FAILING_HEAP_H

#include "gridwright/status.h"

long heap_live_blocks(void);
size_t heap_largest_request(void); /* since this was last asked */

typedef gw_status failing_work(const void *context);

/* Runs `work` again and again, failing its first allocation, then its second, and so on until it needs no more. Each
 * run must leak nothing, and return GW_NO_MEMORY or, where it could do without, `expected`.
 * Returns how many runs gave GW_NO_MEMORY, and fails the test if none did. */
long fail_each_allocation(failing_work *work, const void *context, gw_status expected);

/* Likewise, but it fails only those that come through a call site under which none has failed yet in this program. So
 * it may return 0. */
long fail_new_allocations(failing_work *work, const void *context, gw_status expected);

#endif
