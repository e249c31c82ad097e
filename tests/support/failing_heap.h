/* The tests' allocator: it counts the library's blocks, and can fail one allocation. */
#ifndef SUPPORT_FAILING_HEAP_H
#define SUPPORT_FAILING_HEAP_H

#include "gridwright/status.h"

long heap_live_blocks(void);
size_t heap_largest_request(void); /* since this was last asked */

/* Runs `work` again and again, failing its first allocation, then its second, and so on until it needs no more. Each
 * run must leak nothing, and return GW_NO_MEMORY or, where it could do without, `expected`. */
void fail_each_allocation(gw_status (*work)(const void *context), const void *context, gw_status expected);

#endif
