/* CaDiCaL does not say how much memory it holds. So a formula is charged by estimate as it is built, and during the
 * search, the growth of the process's peak memory is held against what the budget has left. */
#include "sat/solver.h"

#include <limits.h>
#include <sys/resource.h>

#include "base/heap.h"

/* Its arrays double as they grow, and its collector copies every clause, so these are about twice the bare sizes. */
enum { BYTES_A_VARIABLE = 320, BYTES_A_CLAUSE = 128, BYTES_A_LITERAL = 8 };
enum { CLAUSES_A_POLL = 8192, POLLS_A_MEMORY_CHECK = 64 };

static uint64_t peak_memory(void) {
#ifdef __linux__
    struct rusage usage;
    if (getrusage(RUSAGE_SELF, &usage) == 0)
        return (uint64_t)usage.ru_maxrss * 1024;
#endif
    return 0;
}

static bool must_stop(void *context) {
    sat *solver = context;
    if (budget_spent(solver->limits))
        solver->failure = SAT_BUDGET_SPENT;
    else if (++solver->polls % POLLS_A_MEMORY_CHECK == 0 &&
             peak_memory() > solver->peak_at_start + solver->claimed + budget_bytes_left(solver->limits))
        solver->failure = SAT_OVER_LIMIT;
    return sat_failed(solver);
}

static bool claim(sat *solver, uint64_t bytes) {
    if (sat_failed(solver))
        return false;
    if (budget_claim(solver->limits, bytes))
        solver->claimed += bytes;
    else
        solver->failure = SAT_OVER_LIMIT;
    return !sat_failed(solver);
}

gw_status sat_new(budget *limits, uint64_t seed, sat **solver, gw_reason *why) {
    sat *fresh = heap_zeroed(sizeof *fresh);
    *solver = NULL;
    if (!fresh)
        return FAIL_NO_MEMORY(why);
    fresh->limits = limits;
    fresh->peak_at_start = peak_memory();
    fresh->door = cadical_open((int)(seed % 2000000000), must_stop, fresh);
    if (!fresh->door) {
        heap_free(fresh);
        return FAIL_NO_MEMORY(why);
    }
    *solver = fresh;
    return GW_OK;
}

void sat_free(sat *solver) {
    if (!solver)
        return;
    cadical_close(solver->door);
    budget_give_back(solver->limits, solver->claimed);
    heap_free(solver);
}

bool sat_failed(const sat *solver) {
    return solver->failure != SAT_SOUND;
}

int sat_variables(sat *solver, size_t count) {
    if (count > (size_t)(INT_MAX / 2 - solver->variable_count))
        solver->failure = SAT_OVER_LIMIT;
    if (!claim(solver, (uint64_t)count * BYTES_A_VARIABLE))
        return 1;
    solver->variable_count += (int)count;
    return solver->variable_count - (int)count + 1;
}

void sat_clause(sat *solver, const int *literals, size_t count) {
    if (!claim(solver, BYTES_A_CLAUSE + (uint64_t)count * BYTES_A_LITERAL))
        return;
    if (!cadical_add(solver->door, literals, count))
        solver->failure = SAT_NO_MEMORY;
    else if (++solver->clause_count % CLAUSES_A_POLL == 0)
        must_stop(solver);
}

void sat_prefer(sat *solver, int literal) {
    if (!sat_failed(solver) && !cadical_prefer(solver->door, literal))
        solver->failure = SAT_NO_MEMORY;
}

void sat_assume(sat *solver, int literal) {
    if (!sat_failed(solver) && !cadical_assume(solver->door, literal))
        solver->failure = SAT_NO_MEMORY;
}

gw_status sat_solve(sat *solver, uint64_t conflicts, sat_verdict *verdict, gw_reason *why) {
    int answer = CADICAL_OPEN;
    if (!sat_failed(solver) && !must_stop(solver))
        answer = cadical_solve(solver->door, conflicts ? (int)MIN(conflicts, INT_MAX) : -1, solver->variable_count);
    *verdict = answer == CADICAL_SATISFIABLE     ? SAT_SATISFIABLE
               : answer == CADICAL_UNSATISFIABLE ? SAT_UNSATISFIABLE
                                                 : SAT_OPEN;
    if (answer == CADICAL_BROKEN)
        solver->failure = SAT_NO_MEMORY;
    if (*verdict != SAT_OPEN || !sat_failed(solver))
        return GW_OK;
    if (solver->failure == SAT_NO_MEMORY)
        return FAIL_NO_MEMORY(why);
    return solver->failure == SAT_OVER_LIMIT ? budget_memory_failure(solver->limits, why)
                                             : budget_failure(solver->limits, why);
}

bool sat_is_true(sat *solver, int literal) {
    return cadical_is_true(solver->door, literal);
}
