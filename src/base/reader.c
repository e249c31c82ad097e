#include "base/reader.h"

#include <errno.h>
#include <string.h>

#include "base/heap.h"

enum { FIRST_CAPACITY = 256 * 1024 };

reader reader_open(const char *name, gw_source source) {
    const char *bytes = source.bytes && !source.read ? source.bytes : "";
    size_t size = bytes == source.bytes ? source.size : 0;
    return (reader){.at = bytes, .end = bytes + size, .name = name, .source = source, .finished = !source.read};
}

void reader_close(reader *in) {
    heap_free(in->buffer);
    in->buffer = NULL;
    in->at = in->end = "";
    in->finished = true;
}

static void stop(reader *in, int error) {
    in->finished = true;
    in->error = error;
}

static void enlarge(reader *in, size_t held, size_t wanted) {
    size_t capacity = in->capacity ? MIN(2 * in->capacity, MAX(wanted, in->capacity + FIRST_CAPACITY)) : FIRST_CAPACITY;
    char *buffer = heap_resize(in->buffer, capacity);
    if (!buffer) {
        stop(in, ENOMEM);
        return;
    }
    in->at = in->buffer = buffer;
    in->end = buffer + held;
    in->capacity = capacity;
}

size_t reader_refill(reader *in, size_t wanted) {
    size_t held = (size_t)(in->end - in->at);
    if (!in->finished && in->buffer && in->at != in->buffer) {
        memmove(in->buffer, in->at, held);
        in->at = in->buffer;
        in->end = in->buffer + held;
    }
    while (held < wanted && !in->finished) {
        if (held == in->capacity) {
            enlarge(in, held, wanted);
            continue;
        }
        errno = 0;
        ptrdiff_t got = in->source.read(in->source.context, in->buffer + held, in->capacity - held);
        if (got <= 0) {
            stop(in, got == 0 ? 0 : errno ? errno : EIO);
            break;
        }
        held += (size_t)got;
        in->end += got;
    }
    return held;
}

void reader_skip_byte_order_mark(reader *in) {
    if (reader_fill(in, 3) >= 3 && memcmp(in->at, "\xEF\xBB\xBF", 3) == 0)
        in->at += 3;
}

static ptrdiff_t read_on(void *context, void *buffer, size_t capacity) {
    reader *in = context;
    size_t held = reader_fill(in, 1), size = MIN(held, capacity);
    memcpy(buffer, in->at, size);
    in->at += size;
    return (ptrdiff_t)size;
}

gw_source reader_as_source(reader *in) {
    return gw_from_function(read_on, in);
}

gw_status reader_status(const reader *in, gw_reason *why) {
    if (in->error == ENOMEM)
        return FAIL_NO_MEMORY(why);
    if (in->error)
        return FAIL_AT(why, GW_IO_ERROR, in->name, 0, GW_CODE_READ, "cannot read it: %s", strerror(in->error));
    return GW_OK;
}
