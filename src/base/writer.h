/* Buffered output to a sink. After a failure all writes are dropped, and writer_close reports it, so code need not
 * test each one; a long loop should stop once writer_failed. */
#ifndef BASE_WRITER_H
#define BASE_WRITER_H

#include "base/reason.h"
#include "gridwright/io.h"

enum { WRITER_CAPACITY = 256 * 1024 };

typedef struct writer {
    gw_sink sink;
    char *buffer;
    size_t used;
    int error; /* an errno value */
} writer;

gw_status writer_open(writer *out, gw_sink sink, gw_reason *why);

/* Flushes and frees. Returns `status`, which is how the work itself ended, unless the writing failed. */
gw_status writer_close(writer *out, gw_status status, gw_reason *why);

void writer_flush(writer *out);
void write_bytes(writer *out, const void *bytes, size_t size);
void write_text(writer *out, const char *text);
void write_repeated(writer *out, char byte, size_t count);
void write_number(writer *out, uint64_t number);
void write_format(writer *out, const char *format, ...) PRINTF_LIKE(2, 3);

/* The next `size` bytes of output, at most WRITER_CAPACITY, for the caller to fill in place. */
static inline char *writer_claim(writer *out, size_t size) {
    assert(size <= WRITER_CAPACITY);
    if (size > WRITER_CAPACITY - out->used)
        writer_flush(out);

    out->used += size;
    return out->buffer + out->used - size;
}

static inline void write_byte(writer *out, char byte) {
    *writer_claim(out, 1) = byte;
}

static inline bool writer_failed(const writer *out) {
    return out->error != 0;
}

#endif
