#include "base/writer.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>

#include "base/heap.h"

enum { MOST_DIGITS = 20 }; /* of a 64-bit number */

gw_status writer_open(writer *out, gw_sink sink, gw_reason *why) {
    *out = (writer){.sink = sink, .buffer = heap_resize(NULL, WRITER_CAPACITY)};
    if (!out->buffer)
        return FAIL_NO_MEMORY(why);
    return GW_OK;
}

static void send(writer *out, const void *bytes, size_t size) {
    if (out->error || !size)
        return;

    errno = 0;
    if (!out->sink.write(out->sink.context, bytes, size))
        out->error = errno ? errno : EIO;
}

void writer_flush(writer *out) {
    send(out, out->buffer, out->used);
    out->used = 0;
}

gw_status writer_close(writer *out, gw_status status, gw_reason *why) {
    writer_flush(out);
    heap_free(out->buffer);
    out->buffer = NULL;

    if (out->error == ENOMEM)
        return FAIL_NO_MEMORY(why);
    if (out->error)
        return FAIL(why, GW_IO_ERROR, GW_CODE_WRITE, "cannot write the output: %s", strerror(out->error));
    return status;
}

void write_bytes(writer *out, const void *bytes, size_t size) {
    if (size > WRITER_CAPACITY) {
        writer_flush(out);
        send(out, bytes, size);
    } else if (size) {
        memcpy(writer_claim(out, size), bytes, size);
    }
}

void write_text(writer *out, const char *text) {
    write_bytes(out, text, strlen(text));
}

void write_repeated(writer *out, char byte, size_t count) {
    while (count) {
        size_t part = MIN(count, WRITER_CAPACITY);
        memset(writer_claim(out, part), byte, part);
        count -= part;
    }
}

void write_number(writer *out, uint64_t number) {
    char digits[MOST_DIGITS];
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + number % 10);
        number /= 10;
    } while (number);

    write_bytes(out, digits + first, sizeof digits - first);
}

void write_format(writer *out, const char *format, ...) {
    /* Nearly always the text fits in what is left of the buffer, and is formatted in place. */
    size_t left = WRITER_CAPACITY - out->used;
    va_list values;
    va_start(values, format);
    int length = vsnprintf(out->buffer + out->used, left, format, values);
    va_end(values);

    if (length < 0) {
        out->error = ENOMEM;
        return;
    }
    size_t size = (size_t)length;
    if (size < left) {
        out->used += size;
        return;
    }

    /* Otherwise it is formatted again, in a block of its own, since it may be longer than the whole buffer. */
    char *text = heap_resize(NULL, size + 1);
    if (!text) {
        out->error = ENOMEM;
        return;
    }
    va_start(values, format);
    vsnprintf(text, size + 1, format, values);
    va_end(values);

    writer_flush(out);
    write_bytes(out, text, size);
    heap_free(text);
}
