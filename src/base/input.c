#include "base/input.h"

#include <errno.h>
#include <string.h>

enum { FIRST_CAPACITY = 128 * 1024 };

static gw_status too_large(const char *name, gw_reason *why) {
    return FAIL_AT(why, GW_BAD_INPUT, name, 0, GW_CODE_LIMIT,
                   "it is larger than the limit of %d MiB; is it the right file?", INPUT_MOST_BYTES >> 20);
}

static gw_status read_stream(gw_source source, pool *owner, input *whole, gw_reason *why) {
    char *bytes = NULL;
    for (size_t capacity = 0;;) {
        if (whole->size == capacity) {
            capacity = MIN(MAX(2 * capacity, FIRST_CAPACITY), (size_t)INPUT_MOST_BYTES + 1);
            if (!(bytes = pool_resize(owner, bytes, capacity, 1)))
                return pool_failure(owner, why);
        }
        errno = 0;
        ptrdiff_t got = source.read(source.context, bytes + whole->size, capacity - whole->size);
        if (got < 0)
            return FAIL_AT(why, GW_IO_ERROR, whole->name, 0, GW_CODE_READ, "cannot read it: %s",
                           strerror(errno ? errno : EIO));
        if (got == 0)
            break;
        whole->size += (size_t)got;
        if (whole->size > INPUT_MOST_BYTES) {
            pool_drop(owner, bytes);
            return too_large(whole->name, why);
        }
    }
    whole->bytes = bytes;
    return GW_OK;
}

gw_status input_read(const char *name, gw_source source, pool *owner, input *whole, gw_reason *why) {
    *whole = (input){.name = pool_text(owner, name, strlen(name)), .bytes = ""};
    if (!whole->name)
        return pool_failure(owner, why);
    if (source.read)
        return read_stream(source, owner, whole, why);
    if (source.size > INPUT_MOST_BYTES)
        return too_large(name, why);
    if (!source.size)
        return GW_OK;
    whole->size = source.size;
    whole->bytes = source.bytes;
    if (source.borrowed)
        return GW_OK;
    /* An exact block, so that the sanitizers see a reader that runs past the end. */
    char *copy = pool_resize(owner, NULL, source.size, 1);
    if (!copy)
        return pool_failure(owner, why);
    whole->bytes = memcpy(copy, source.bytes, source.size);
    return GW_OK;
}
