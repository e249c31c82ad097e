/* One test of a solution, and the verdict on it. */
#ifndef CLI_JUDGE_TRIAL_H
#define CLI_JUDGE_TRIAL_H

#include "judge/runner.h"

typedef enum verdict {
    ACCEPTED,
    WRONG_ANSWER,
    TIME_LIMIT,
    MEMORY_LIMIT,
    OUTPUT_LIMIT,
    RUNTIME_ERROR,
    COMPILE_ERROR
} verdict;

typedef struct solution {
    const gw_problem *problem;
    char *const *words; /* the command that runs it */
    run_limits limits;
} solution;

/* Plain data, whose one pointer is to a constant, so it can pass between forked processes. */
typedef struct trial {
    verdict verdict;
    run_outcome run;
    gw_reason reason;
} trial;

/* GW_OK whatever the verdict is. The solution's output stays in `files` until their next run. */
gw_status trial_run(const solution *tried, runner *files, const char *input, size_t size, trial *result,
                    gw_reason *why);

/* The same verdict, and for a crash the same exit status or signal. */
bool trials_fail_alike(const trial *one, const trial *other);

const char *verdict_name(verdict self);

#endif
