/* The places in the code that a call has come through.
 *
 * A job makes thousands of allocations and polls, but from few places. To try every path by which a failure is handed
 * up, it is enough to fail once under each call site, and that takes far fewer runs than failing them all. */
#ifndef SUPPORT_CALL_SITES_H
#define SUPPORT_CALL_SITES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { CALL_SITE_SLOTS = 1 << 15 };

/* Start one as zeros. */
typedef struct call_sites {
    uintptr_t slots[CALL_SITE_SLOTS];
    size_t count;
} call_sites;

/* Adds those of this thread's stack, and says whether any of them was new. Any thread may call it. */
bool call_sites_add_stack(call_sites *seen);

#endif
