/* Where bytes come from and go to. The library never opens a file by name. */
#ifndef GRIDWRIGHT_IO_H
#define GRIDWRIGHT_IO_H

#include <stdio.h>

#include "status.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Stores up to `capacity` bytes. Returns how many, 0 at the end, or -1 with errno set. */
typedef ptrdiff_t gw_read_function(void *context, void *buffer, size_t capacity);

/* Takes all `size` bytes and returns true, or returns false with errno set. */
typedef bool gw_write_function(void *context, const void *bytes, size_t size);

/* Make one with a gw_from_ call. */
typedef struct gw_source {
    gw_read_function *read;
    void *context;
    const void *bytes;
    size_t size;
    bool borrowed;
} gw_source;

GW_API gw_source gw_from_text(const char *text);
GW_API gw_source gw_from_bytes(const void *bytes, size_t size);
GW_API gw_source gw_from_file(FILE *file);
GW_API gw_source gw_from_function(gw_read_function *read, void *context);

/* As gw_from_bytes, but never copied: keep the bytes unchanged until the job and its results are freed. */
GW_API gw_source gw_from_borrowed_bytes(const void *bytes, size_t size);

/* Make one with a gw_to_ call. */
typedef struct gw_sink {
    gw_write_function *write;
    void *context;
} gw_sink;

/* Output gathered in memory. Start it as {0}. Once written to, `bytes` has a 0 after its `size` bytes. */
typedef struct gw_buffer {
    char *bytes;
    size_t size, capacity;
} gw_buffer;

GW_API gw_sink gw_to_buffer(gw_buffer *buffer); /* appends */
GW_API gw_sink gw_to_file(FILE *file);
GW_API gw_sink gw_to_function(gw_write_function *write, void *context);

/* Leaves the buffer empty, and ready for use again. */
GW_API void gw_buffer_free(gw_buffer *buffer);

#ifdef __cplusplus
}
#endif

#endif
