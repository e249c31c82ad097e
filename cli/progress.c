#include "progress.h"

#define ERASE_REST_OF_LINE "\033[K"

/* Work that is soon over shows no line at all. */
static const double SECONDS_BEFORE_SHOWING = 1;
static const double SECONDS_BETWEEN_SHOWINGS = 0.25;

typedef struct time_unit {
    double seconds;
    const char *name;
} time_unit;

static const time_unit units[] = {
    {365.25 * 24 * 60 * 60, "years"}, {24 * 60 * 60, "days"}, {60 * 60, "h"}, {60, "min"}, {1, "s"},
};

/* In the largest unit of which there are two or more, or else in seconds. */
static void print_duration(double seconds) {
    const time_unit *unit = units;
    while (unit->seconds > 1 && seconds < 2 * unit->seconds)
        unit++;

    fprintf(stderr, "%.0f %s", seconds / unit->seconds, unit->name);
}

static void print_line(const gw_progress *progress) {
    fprintf(stderr, "\r%s for ", progress->activity);
    print_duration(progress->seconds);

    if (progress->fraction > 0) {
        double seconds_left = progress->seconds * (1 - progress->fraction) / progress->fraction;
        fprintf(stderr, ": %.1f%% done, about ", 100 * progress->fraction);
        print_duration(seconds_left);
        fputs(" left", stderr);
    }
    fputs(ERASE_REST_OF_LINE, stderr);
}

bool progress_show(void *context, const gw_progress *progress) {
    progress_line *line = context;

    bool is_due =
        progress->seconds >= SECONDS_BEFORE_SHOWING && progress->seconds >= line->shown_at + SECONDS_BETWEEN_SHOWINGS;
    if (is_due && !line->is_paused) {
        line->shown_at = progress->seconds;
        print_line(progress);
    }
    return true;
}

void progress_clear(progress_line *line) {
    if (line->shown_at > 0)
        fputs("\r" ERASE_REST_OF_LINE, stderr);
    line->shown_at = 0;
}
