#include "base/notes.h"

#include <stdarg.h>
#include <string.h>

#include "base/printable.h"

enum { LONGEST_NOTE = 2000, ELLIPSIS_SIZE = 3 };

void note(notes *lines, const char *format, ...) {
    char line[LONGEST_NOTE + 1];
    va_list values;
    va_start(values, format);
    int length = vsnprintf(line, sizeof line, format, values);
    va_end(values);
    if (length < 0)
        return;

    if (length > LONGEST_NOTE)
        memset(line + LONGEST_NOTE - ELLIPSIS_SIZE, '.', ELLIPSIS_SIZE);
    make_printable(line);

    /* The newline takes the place of the closing 0, so it always fits. */
    size_t size = strlen(line);
    line[size] = '\n';

    gw_sink sink = gw_to_buffer(&lines->text);
    if (!sink.write(sink.context, line, size + 1))
        lines->failed = true;
}

void notes_take(notes *lines, notes *other) {
    gw_sink sink = gw_to_buffer(&lines->text);
    if (other->failed || (other->text.size > 0 && !sink.write(sink.context, other->text.bytes, other->text.size)))
        lines->failed = true;
    notes_free(other);
}

const char *notes_text(const notes *lines) {
    return lines->text.bytes ? lines->text.bytes : "";
}

void notes_free(notes *lines) {
    gw_buffer_free(&lines->text);
}
