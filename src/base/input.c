#include "base/input.h"

#include <errno.h>
#include <string.h>

enum { FIRST_CAPACITY = 128 * 1024 };

static gw_status too_large(const char *name, gw_reason *why) {
    return FAIL_AT(why, GW_BAD_INPUT, name, 0, GW_CODE_LIMIT,
                   "it is larger than the limit of %d MiB; is it the right file?", INPUT_MOST_BYTES >> 20);
}

/* The buffer doubles, up to one byte past the limit: that byte tells a file that just fits from one that does not. */
static size_t next_capacity(size_t capacity) {
    size_t doubled = MAX(2 * capacity, FIRST_CAPACITY);
    return MIN(doubled, (size_t)INPUT_MOST_BYTES + 1);
}

static gw_status read_stream(gw_source source, pool *owner, input *whole, gw_reason *why) {
    char *bytes = NULL;
    size_t capacity = 0;

    while (whole->size <= INPUT_MOST_BYTES) {
        if (whole->size == capacity) {
            capacity = next_capacity(capacity);
            bytes = pool_resize(owner, bytes, capacity, 1);
            if (!bytes)
                return pool_failure(owner, why);
        }

        errno = 0;
        ptrdiff_t got = source.read(source.context, bytes + whole->size, capacity - whole->size);
        if (got < 0) {
            int error = errno ? errno : EIO;
            return FAIL_AT(why, GW_IO_ERROR, whole->name, 0, GW_CODE_READ, "cannot read it: %s", strerror(error));
        }
        if (got == 0) {
            whole->bytes = bytes;
            return GW_OK;
        }
        whole->size += (size_t)got;
    }

    pool_drop(owner, bytes);
    return too_large(whole->name, why);
}

static gw_status read_memory(gw_source source, pool *owner, input *whole, gw_reason *why) {
    if (source.size > INPUT_MOST_BYTES)
        return too_large(whole->name, why);
    if (!source.size)
        return GW_OK;

    whole->size = source.size;
    whole->bytes = source.bytes;
    if (source.borrowed)
        return GW_OK;

    /* The copy has no byte to spare, so that the sanitizers see a reader that runs past the end. */
    char *copy = pool_resize(owner, NULL, source.size, 1);
    if (!copy)
        return pool_failure(owner, why);
    memcpy(copy, source.bytes, source.size);
    whole->bytes = copy;
    return GW_OK;
}

gw_status input_read(const char *name, gw_source source, pool *owner, input *whole, gw_reason *why) {
    *whole = (input){.name = pool_text(owner, name, strlen(name)), .bytes = ""};
    if (!whole->name)
        return pool_failure(owner, why);

    if (source.read)
        return read_stream(source, owner, whole, why);
    return read_memory(source, owner, whole, why);
}
