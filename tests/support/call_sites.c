#include "support/call_sites.h"

#include <pthread.h>
#include <stdlib.h>
#include <unwind.h>

#include "base/random.h"

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static _Unwind_Reason_Code add_frame(struct _Unwind_Context *frame, void *context) {
    call_sites *seen = context;
    uintptr_t address = _Unwind_GetIP(frame);
    if (!address)
        return _URC_NO_REASON;

    size_t slot = mix_bits(address) % CALL_SITE_SLOTS;
    while (seen->slots[slot] && seen->slots[slot] != address)
        slot = (slot + 1) % CALL_SITE_SLOTS;

    seen->count += !seen->slots[slot];
    seen->slots[slot] = address;
    if (seen->count == CALL_SITE_SLOTS)
        abort(); /* the next search would never end */
    return _URC_NO_REASON;
}

bool call_sites_add_stack(call_sites *seen) {
    pthread_mutex_lock(&lock);
    size_t before = seen->count;
    _Unwind_Backtrace(add_frame, seen);
    bool has_grown = seen->count > before;
    pthread_mutex_unlock(&lock);
    return has_grown;
}
