/* The three contest problems, for those who judge them: inputs, validation, checking, shrinking and packages. To solve
 * one, load its input as the map of its job. */
#ifndef GRIDWRIGHT_CONTEST_H
#define GRIDWRIGHT_CONTEST_H

#include "job.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Only the library makes these. Later releases may add fields at the end. */
typedef struct gw_problem {
    const char *name; /* such as "abcd" */
    gw_kind kind;     /* the job that solves it */
    double seconds;   /* the judges' limits for one test */
    unsigned megabytes;
    bool has_one_answer; /* each input has just one right output */
} gw_problem;

/* The problems, from index 0; NULL past the last. */
GW_API const gw_problem *gw_problem_at(size_t index);

/* NULL if there is none. */
GW_API const gw_problem *gw_problem_named(const char *name);

/* A valid input. `size` is its r or N; with 0 it is small, and drawn from the seed. */
GW_API gw_status gw_contest_generate(const gw_problem *problem, uint64_t seed, uint64_t size, gw_sink sink,
                                     gw_reason *why);

/* GW_OK if the input is right to the byte and within the judges' bounds; else GW_BAD_INPUT. */
GW_API gw_status gw_contest_validate(const gw_problem *problem, gw_source input, gw_reason *why);

/* GW_OK, GW_INVALID, or GW_BAD_INPUT for the input. An output that is not even of the right form has the code
 * "malformed". Cells are those of the whole grid, so abcd's output is row 2. */
GW_API gw_status gw_contest_check(const gw_problem *problem, gw_source input, gw_source output, gw_reason *why);

/* One right output. */
GW_API gw_status gw_contest_solve(const gw_problem *problem, gw_source input, gw_sink sink, gw_reason *why);

/* A suite of inputs, from small to large: every smallest one, then patterned, random and largest ones. */
GW_API size_t gw_contest_test_count(const gw_problem *problem);
GW_API gw_status gw_contest_test(const gw_problem *problem, uint64_t seed, size_t index, gw_sink sink, gw_reason *why);

/* For a judge that has no time for the whole suite: the round, from 0, in which to run a test. Round 0 has every kind
 * and every size of test, and each later round has an even share of the rest. For an index past the suite, it is
 * GW_CONTEST_ROUNDS. */
enum { GW_CONTEST_ROUNDS = 32 };
GW_API unsigned gw_contest_test_round(const gw_problem *problem, size_t index);

typedef enum gw_trial { GW_TRIAL_PASSES = 0, GW_TRIAL_FAILS = 1, GW_TRIAL_STOP = 2 } gw_trial;
typedef gw_trial gw_trial_function(void *context, const char *input, size_t size);

/* Tries valid inputs that are smaller than a failing one, and writes the smallest that fails: the last for which
 * `trial` said so, or else the input itself. */
GW_API gw_status gw_contest_shrink(const gw_problem *problem, gw_source input, gw_trial_function *trial, void *context,
                                   gw_sink sink, gw_reason *why);

/* Stores one file and returns true, or returns false with errno set. `path` has '/' after each folder. */
typedef bool gw_save_function(void *context, const char *path, const void *bytes, size_t size);

/* The files of a problem package in the ICPC (Kattis legacy) format. */
GW_API gw_status gw_contest_package(const gw_problem *problem, uint64_t seed, gw_save_function *save, void *context,
                                    gw_reason *why);

#ifdef __cplusplus
}
#endif

#endif
