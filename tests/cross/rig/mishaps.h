/* Failed allocations and cancellations, on every path that the cross-checks reach. */
#ifndef CROSS_RIG_MISHAPS_H
#define CROSS_RIG_MISHAPS_H

#include "cross/rig/driver.h"

/* Given a question that has just been answered. It may ask it again, with an allocation that fails or a watcher who
 * cancels, once for each call site where that has not happened yet. None may leak, or give another verdict. */
void try_mishaps(const driver *answered, const reply *replied);

#endif
