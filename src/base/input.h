/* A file that was read whole. */
#ifndef BASE_INPUT_H
#define BASE_INPUT_H

#include "base/pool.h"
#include "gridwright/io.h"

enum { INPUT_MOST_BYTES = 256 << 20 };

typedef struct input {
    const char *name;  /* as the user gave it, with any ":SHEET" */
    const char *bytes; /* never NULL, and not followed by a 0 */
    size_t size;
} input;

/* Reads to the end, or refuses at INPUT_MOST_BYTES. The name and the bytes are kept in `owner`, unless borrowed. */
gw_status input_read(const char *name, gw_source source, pool *owner, input *whole, gw_reason *why);

#endif
