/* The front door. A job is a partly decided grid and some rules, given by the command line's names and values:
 *
 *     gw_job_new(GW_COLOUR, &job);
 *     gw_job_set(job, "apart", "diagonals", &why);
 *     gw_job_load(job, "map", "hall.txt", gw_from_file(file), &why);
 *     gw_solve(job, &result, &why);
 *     gw_result_write(result, GW_TEXT, gw_to_file(stdout), &why);
 *
 * The library has no global state: different threads may use different jobs at once. */
#ifndef GRIDWRIGHT_JOB_H
#define GRIDWRIGHT_JOB_H

#include "io.h"
#include "status.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum gw_kind { GW_SEAT = 0, GW_COLOUR = 1, GW_TILE = 2 } gw_kind;

typedef struct gw_job gw_job;
typedef struct gw_result gw_result;

GW_API gw_status gw_job_new(gw_kind kind, gw_job **job);

/* Takes NULL too. The job's results stay usable. */
GW_API void gw_job_free(gw_job *job);

/* Sets the option `name`, written without its dashes. A flag takes NULL or "true", or "false". Repeatable options
 * and lists add to what was set before; others replace it. Options and inputs may come in any order. */
GW_API gw_status gw_job_set(gw_job *job, const char *name, const char *value, gw_reason *why);

/* Reads an input whole. `role` is "map", or an option that names a file, such as "people". `name` is the file's name:
 * messages use it, and its ending (".csv", ".xlsx", ".xlsx:SHEET") says how a map is laid out. */
GW_API gw_status gw_job_load(gw_job *job, const char *role, const char *name, gw_source source, gw_reason *why);

typedef struct gw_progress {
    const char *activity; /* such as "counting" */
    double seconds;       /* since the work began */
    double fraction;      /* an estimate of the part that is done, from 0 to 1; negative if there is none */
} gw_progress;

/* Called often during long work, on the thread that asked for it, so keep it quick. Return false to cancel. */
typedef bool gw_watch_function(void *context, const gw_progress *progress);

/* The watcher also follows the writing of this job's results, so `context` must last as long as they do. */
GW_API void gw_job_watch(gw_job *job, gw_watch_function *watch, void *context);

/* Completes the grid. With GW_OK, GW_IMPOSSIBLE and GW_UNDECIDED there is a result to free; else it is NULL. */
GW_API gw_status gw_solve(gw_job *job, gw_result **result, gw_reason *why);

/* Checks anyone's answer to the job. With GW_OK and GW_INVALID there is a result to free; else it is NULL. */
GW_API gw_status gw_check(gw_job *job, const char *name, gw_source answer, gw_result **result, gw_reason *why);

#ifdef __cplusplus
}
#endif

#endif
