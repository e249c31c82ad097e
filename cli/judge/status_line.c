#include "judge/status_line.h"

#include <stdarg.h>
#include <string.h>
#include <unistd.h>

#include "judge/machine.h"
#include "report.h"

enum { MOST_COLUMNS = 79 };

static const double SECONDS_BETWEEN_COUNTS = 0.1;

void status_line_show(const char *format, ...) {
    if (!isatty(STDERR_FILENO))
        return;

    char text[MOST_COLUMNS + 1];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);

    disarm(text, strlen(text));
    fprintf(stderr, "\r%s\033[K", text);
}

void status_line_count(const char *activity, unsigned long done, unsigned long total) {
    static double shown_at;
    double now = wall_seconds();
    if (now - shown_at < SECONDS_BETWEEN_COUNTS)
        return;

    shown_at = now;
    status_line_show("%s: %lu of %lu", activity, done, total);
}

void status_line_clear(void) {
    status_line_show("%s", "");
}
