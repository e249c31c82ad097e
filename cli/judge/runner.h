/* Runs a program once, under limits, and leaves nothing of it running. A process has at most one run going. */
#ifndef CLI_JUDGE_RUNNER_H
#define CLI_JUDGE_RUNNER_H

#include <gridwright/gridwright.h>

enum { MEGABYTE = 1 << 20, ERRORS_KEPT = 64 << 10 };

/* The exit status by which a shell says that it found no such program. */
enum { STATUS_NOT_FOUND = 127 };

typedef struct run_limits {
    double seconds;                 /* of CPU time */
    double idle_seconds;            /* asleep or waiting, but not waiting for a turn on the CPU */
    uint64_t memory, stack, output; /* in bytes */
} run_limits;

typedef enum run_ending {
    RUN_FINE,
    RUN_EXITED,  /* with a status that is not 0 */
    RUN_KILLED,  /* by a signal */
    RUN_SLOW,    /* past the CPU time */
    RUN_STALLED, /* past the idle time */
    RUN_OUT_OF_MEMORY,
    RUN_FLOODED, /* too much output */
    RUN_FORKED,  /* too many processes */
} run_ending;

typedef struct run_outcome {
    run_ending ending;
    int detail; /* the exit status or the signal */
    double seconds, idle_seconds, wall_seconds;
    uint64_t memory;
    char errors[4096]; /* the start of its standard error */
} run_outcome;

/* The files, in memory, that a run reads and writes. A forked process can run while its parent keeps these. */
typedef struct runner {
    int input, output;

    /* The end of the last run's standard error, where a crash is reported: ERRORS_KEPT bytes, or all that it had. */
    char last_errors[2 * ERRORS_KEPT + 1];
    size_t last_errors_size;
} runner;

gw_status runner_open(runner *self, gw_reason *why);
void runner_close(runner *self);

/* GW_OK however the program ends; a failure means that it could not be run, or that the judge was interrupted. The
 * process must first have called interrupts_defer and descendants_adopt_orphans. */
gw_status runner_run(runner *self, const char *const *words, run_limits limits, const char *input, size_t size,
                     run_outcome *outcome, gw_reason *why);

/* The last run's standard output, from its start. */
gw_source runner_output(runner *self);

#endif
