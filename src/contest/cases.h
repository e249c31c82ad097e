/* Making and shrinking the inputs of a contest problem. */
#ifndef CONTEST_CASES_H
#define CONTEST_CASES_H

#include "base/random.h"
#include "base/writer.h"
#include "contest/problem_rules.h"
#include "contest/shrinker.h"
#include "gridwright/contest.h"

typedef struct problem_cases {
    size_t test_count;
    size_t exhaustive_count; /* the first tests, which are all the inputs of their sizes */

    /* A random input. With a `size` of 0 it is small. Refuses a size that the problem cannot have. */
    gw_status (*generate)(rng *random, uint64_t size, writer *out, gw_reason *why);

    /* One input of the suite, which runs from small to large. */
    void (*write_test)(rng *random, size_t index, writer *out);

    /* Reads a failing input from a strict scanner, and offers smaller valid ones to shrinker_try. */
    gw_status (*shrink)(shrinker *search, scanner *given, gw_reason *why);
} problem_cases;

#endif
