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

gw_status trial_run(const solution *tried, runner *files, const char *input, size_t size, trial *result,
                    gw_reason *why);
bool trials_fail_alike(const trial *one, const trial *other);
const char *verdict_name(verdict self);

/* What the judging found. */
typedef struct judgement {
    size_t tests;
    double slowest;
    trial worst; /* ACCEPTED, or the failure that the rest describes */
    gw_buffer input, output;
    size_t first_size; /* of the input, before it was shrunk */
    bool is_fully_shrunk;
} judgement;

/* Keeps a failure, with the output that is in `files`. */
gw_status judgement_keep(judgement *self, const trial *failure, const char *input, size_t size, runner *files,
                         gw_reason *why);

/* Runs the suite on several processes, up to the first test that fails (suite.c). */
gw_status judge_suite(const solution *tried, uint64_t seed, unsigned workers, judgement *found, gw_reason *why);

gw_status judge_shrink(const solution *tried, runner *files, judgement *found, gw_reason *why);

#endif
