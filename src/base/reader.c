#include "base/reader.h"

#include <errno.h>
#include <string.h>

#include "base/heap.h"

enum { FIRST_CAPACITY = 256 * 1024 };

reader reader_open(const char *name, gw_source source) {
    reader in = {.name = name, .source = source, .finished = !source.read};

    /* Bytes in memory are their own window. A stream's window starts empty. */
    if (source.bytes && !source.read) {
        in.at = source.bytes;
        in.end = in.at + source.size;
    } else {
        in.at = "";
        in.end = in.at;
    }
    return in;
}

void reader_close(reader *in) {
    heap_free(in->buffer);
    in->buffer = NULL;
    in->at = "";
    in->end = in->at;
    in->finished = true;
}

static void stop(reader *in, int error) {
    in->finished = true;
    in->error = error;
}

static void move_window_to_start(reader *in) {
    size_t held = reader_held(in);
    memmove(in->buffer, in->at, held);
    in->at = in->buffer;
    in->end = in->buffer + held;
}

/* The buffer at most doubles, so that an input cannot take memory merely by claiming to be long. */
static size_t next_capacity(size_t capacity, size_t wanted) {
    if (!capacity)
        return FIRST_CAPACITY;

    size_t enough = MAX(wanted, capacity + FIRST_CAPACITY);
    return MIN(enough, 2 * capacity);
}

/* The window fills the whole buffer when this is called. */
static void enlarge(reader *in, size_t wanted) {
    size_t held = reader_held(in);
    size_t capacity = next_capacity(in->capacity, wanted);
    char *buffer = heap_resize(in->buffer, capacity);
    if (!buffer) {
        stop(in, ENOMEM);
        return;
    }

    in->buffer = buffer;
    in->capacity = capacity;
    in->at = buffer;
    in->end = buffer + held;
}

/* The window is at the start of the buffer when this is called. */
static void read_more(reader *in) {
    size_t held = reader_held(in);
    errno = 0;
    ptrdiff_t got = in->source.read(in->source.context, in->buffer + held, in->capacity - held);

    if (got > 0)
        in->end += got;
    else if (got == 0)
        stop(in, 0);
    else
        stop(in, errno ? errno : EIO);
}

size_t reader_refill(reader *in, size_t wanted) {
    if (!in->finished && in->buffer && in->at != in->buffer)
        move_window_to_start(in);

    while (reader_held(in) < wanted && !in->finished) {
        if (reader_held(in) == in->capacity)
            enlarge(in, wanted);
        else
            read_more(in);
    }
    return reader_held(in);
}

void reader_skip_byte_order_mark(reader *in) {
    static const char mark[] = "\xEF\xBB\xBF";
    size_t size = sizeof mark - 1;

    if (reader_fill(in, size) >= size && memcmp(in->at, mark, size) == 0)
        in->at += size;
}

static ptrdiff_t read_on(void *context, void *buffer, size_t capacity) {
    reader *in = context;
    size_t held = reader_fill(in, 1);
    size_t size = MIN(held, capacity);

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
