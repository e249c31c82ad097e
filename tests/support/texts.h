/* Texts that may be missing, and texts that are built in a gw_buffer. */
#ifndef SUPPORT_TEXTS_H
#define SUPPORT_TEXTS_H

#include "gridwright/gridwright.h"
#include "support/testing.h"

static inline const char *or_empty(const char *text) {
    return text ? text : "";
}

static inline void append_bytes(gw_buffer *buffer, const void *bytes, size_t size) {
    gw_sink sink = gw_to_buffer(buffer);
    EXPECT(sink.write(sink.context, bytes, size), "out of memory");
}

#endif
