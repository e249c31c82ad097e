/* Runs a program once, under limits, and leaves nothing of it running. A process has at most one run going. */
#ifndef CLI_JUDGE_RUNNER_H
#define CLI_JUDGE_RUNNER_H

#include <gridwright/gridwright.h>

typedef struct run_limits {
    double seconds; /* of CPU time */
    uint64_t memory, stack, output;
} run_limits;

typedef enum run_ending {
    RUN_FINE,
    RUN_EXITED,  /* with a status that is not 0 */
    RUN_KILLED,  /* by a signal */
    RUN_SLOW,    /* past the CPU time */
    RUN_STALLED, /* past the wall-clock time, without using the CPU */
    RUN_OUT_OF_MEMORY,
    RUN_FLOODED,
    RUN_FORKED, /* too many processes */
} run_ending;

typedef struct run_outcome {
    run_ending ending;
    int detail; /* the exit status or the signal */
    double seconds;
    uint64_t memory;
    char errors[4096]; /* the start of its standard error */
} run_outcome;

/* The files, in memory, that a run reads and writes. A forked process can run while its parent keeps these. */
typedef struct runner {
    int input, output;
} runner;

/* From here on, Ctrl-C and its like make runs return GW_CANCELLED; runner_obey_signal then ends the process. */
void runner_catch_signals(void);
int runner_caught_signal(void);
void runner_obey_signal(void);

gw_status runner_open(runner *self, gw_reason *why);
void runner_close(runner *self);

gw_status runner_run(const runner *self, char *const *words, run_limits limits, const char *input, size_t size,
                     run_outcome *outcome, gw_reason *why);

/* The last run's standard output, from its start. */
gw_source runner_output(runner *self);

double wall_seconds(void);

#endif
