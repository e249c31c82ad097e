/* A line on the terminal that shows how long work is going. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <gridwright/gridwright.h>

typedef struct progress_line {
    double shown_at; /* 0 while nothing is shown */
    bool is_paused;
} progress_line;

/* A gw_watch_function, whose context is a progress_line. It never asks the work to stop. */
bool progress_show(void *context, const gw_progress *progress);
void progress_clear(progress_line *line);

#endif
