/* Making and shrinking the inputs of a contest problem. */
#ifndef CONTEST_CASES_H
#define CONTEST_CASES_H

#include "base/pool.h"
#include "base/random.h"
#include "base/writer.h"
#include "contest/problem_rules.h"
#include "gridwright/contest.h"

typedef struct shrinker {
    gw_trial_function *trial;
    void *context;
    bool stopped;
    gw_sink smallest; /* gets each input that fails */
    pool *scratch;
} shrinker;

/* Does this smaller input still fail? */
bool shrinker_try(shrinker *self, const char *text, size_t size);

typedef struct problem_cases {
    size_t test_count;
    size_t exhaustive_count; /* the first tests, which are all the inputs of their sizes */

    gw_status (*generate)(rng *random, uint64_t size, writer *out, gw_reason *why);
    void (*write_test)(rng *random, size_t index, writer *out);
    gw_status (*shrink)(shrinker *self, scanner *given, gw_reason *why);
} problem_cases;

#endif
