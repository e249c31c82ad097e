#include "progress.h"

static void print_duration(double seconds) {
    static const struct {
        double seconds;
        const char *name;
    } units[] = {{31557600, "years"}, {86400, "days"}, {3600, "h"}, {60, "min"}, {1, "s"}};
    size_t unit = 0;
    while (units[unit].seconds > 1 && seconds < 2 * units[unit].seconds)
        unit++;
    fprintf(stderr, "%.0f %s", seconds / units[unit].seconds, units[unit].name);
}

bool progress_show(void *context, const gw_progress *progress) {
    progress_line *line = context;
    if (line->is_paused || progress->seconds < 1 || progress->seconds < line->shown_at + 0.25)
        return true;
    line->shown_at = progress->seconds;
    fprintf(stderr, "\r%s for ", progress->activity);
    print_duration(progress->seconds);
    if (progress->fraction > 0) {
        fprintf(stderr, ": %.1f%% done, about ", 100 * progress->fraction);
        print_duration(progress->seconds * (1 - progress->fraction) / progress->fraction);
        fputs(" left", stderr);
    }
    fputs("\033[K", stderr);
    return true;
}

void progress_clear(progress_line *line) {
    if (line->shown_at > 0)
        fputs("\r\033[K", stderr);
    line->shown_at = 0;
}
