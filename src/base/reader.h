/* A window on a source, for reading it as a stream. Bytes already in memory are not copied. Needs libc alone. */
#ifndef BASE_READER_H
#define BASE_READER_H

#include "base/reason.h"
#include "gridwright/io.h"

typedef struct reader {
    const char *at, *end; /* the bytes not yet used; move `at` forward to use them */
    const char *name;
    gw_source source;
    char *buffer;
    size_t capacity;
    bool finished;
    int error; /* an errno value. A failed source just seems to end, so ask reader_status before any verdict */
} reader;

reader reader_open(const char *name, gw_source source);
void reader_close(reader *in);

/* How many bytes the window holds. */
static inline size_t reader_held(const reader *in) {
    return (size_t)(in->end - in->at);
}

/* Reads until the window holds `wanted` bytes or the source ends, and returns how many it holds. It may move the
 * bytes. Memory grows with what arrives, not with what is wanted. */
size_t reader_refill(reader *in, size_t wanted);

/* The same, but with no call if the window holds enough already. */
static inline size_t reader_fill(reader *in, size_t wanted) {
    size_t held = reader_held(in);
    if (held >= wanted)
        return held;
    return reader_refill(in, wanted);
}

/* The next byte, not yet used, or EOF. */
static inline int reader_peek(reader *in) {
    return reader_fill(in, 1) ? (unsigned char)*in->at : EOF;
}

void reader_skip_byte_order_mark(reader *in);

/* The bytes not yet used, for a second reading by other means. */
gw_source reader_as_source(reader *in);

/* GW_OK, or why the source could not be read. */
gw_status reader_status(const reader *in, gw_reason *why);

#endif
