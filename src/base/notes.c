#include "base/notes.h"

#include <stdarg.h>
#include <string.h>

#include "base/printable.h"

enum { LONGEST_NOTE = 2000 };

void note(notes *lines, const char *format, ...) {
    char line[LONGEST_NOTE + 1];
    va_list values;
    va_start(values, format);
    int length = vsnprintf(line, sizeof line, format, values);
    va_end(values);
    if (length < 0)
        return;
    if (length > LONGEST_NOTE)
        memset(line + LONGEST_NOTE - 3, '.', 3);
    make_printable(line);
    size_t size = strlen(line);
    line[size++] = '\n';
    gw_sink sink = gw_to_buffer(&lines->text);
    lines->failed |= !sink.write(sink.context, line, size);
}

const char *notes_text(const notes *lines) {
    return lines->text.bytes ? lines->text.bytes : "";
}

void notes_free(notes *lines) {
    gw_buffer_free(&lines->text);
}
