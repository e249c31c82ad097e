/* The contest problems, by name. */
#ifndef CONTEST_REGISTRY_H
#define CONTEST_REGISTRY_H

#include "contest/cases.h"

typedef struct contest_problem {
    gw_problem shown; /* first, so that the public pointer leads back here */
    const problem_rules *rules;
    const problem_cases *cases;
    bool has_one_answer; /* so that a judge's own comparison serves, and a package needs no checker */
} contest_problem;

static inline const contest_problem *contest_problem_of(const gw_problem *shown) {
    return (const contest_problem *)shown;
}

#endif
