/* The solver's insides, shared by sat.c and counting.c. */
#ifndef SAT_SOLVER_H
#define SAT_SOLVER_H

#include "sat/cadical_door.h"
#include "sat/sat.h"

typedef enum sat_failure { SAT_NO_FAILURE, SAT_NO_MEMORY, SAT_OVER_LIMIT, SAT_BUDGET_SPENT } sat_failure;

struct sat {
    cadical_door *door;
    budget *limits;
    int variable_count;
    uint64_t clause_count;
    uint64_t claimed;       /* our estimate of the formula's memory, claimed from the budget */
    uint64_t peak_at_start; /* the process's peak memory before the solver existed */
    uint64_t polls;
    sat_failure failure;
};

#endif
