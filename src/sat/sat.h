/* The one door to the SAT solver, which stands behind the fast methods and makes the search complete.
 *
 * A variable is a number from 1, and a literal is a variable or its negative. Running out of memory or time while a
 * formula is built is remembered, and sat_solve reports it; a long loop should stop once sat_failed. */
#ifndef SAT_SAT_H
#define SAT_SAT_H

#include "base/pool.h"

typedef struct sat sat;

/* The solver's memory counts against the budget. Free it with sat_free, which takes NULL too. */
gw_status sat_new(budget *limits, uint64_t seed, sat **solver, gw_reason *why);
void sat_free(sat *solver);
bool sat_failed(const sat *solver);

/* The first of `count` new variables. */
int sat_variables(sat *solver, size_t count);

void sat_clause(sat *solver, const int *literals, size_t count);
#define SAT_CLAUSE(solver, ...) sat_clause(solver, (int[]){__VA_ARGS__}, sizeof((int[]){__VA_ARGS__}) / sizeof(int))

/* Returns a literal that says "one of these is true". The list is not empty, and the slot after it may be used. */
int sat_any_of(sat *solver, int *literals, size_t count);

void sat_at_most_one(sat *solver, const int *literals, size_t count);

/* From `least` to `most` of the literals are true. Neighbours in the list are summed first, so list them in an order
 * where neighbours have to do with each other. */
void sat_count_between(sat *solver, const int *literals, size_t count, size_t least, size_t most);

/* The first of `count` consecutive literals that say "at least 1 of these is true", "at least 2", and so on. `count`
 * is 2 or more. */
int sat_sum(sat *solver, const int *literals, size_t count);

/* Likewise, but only as far as "at least `most`", which is at most `count`. Such a literal can be true without cause,
 * so they serve only as upper bounds. */
int sat_sum_up_to(sat *solver, const int *literals, size_t count, size_t most);

/* Try this literal true first. Add a clause with its variable before, or an older CaDiCaL may ignore this. */
void sat_prefer(sat *solver, int literal);

/* Takes this literal as true, for the next sat_solve alone. */
void sat_assume(sat *solver, int literal);

typedef enum sat_verdict { SAT_OPEN, SAT_SATISFIABLE, SAT_UNSATISFIABLE } sat_verdict;

/* Searches for up to `conflicts` conflicts, or with 0 until decided; SAT_OPEN means that they were used up, and a later
 * call goes on with what was learnt. Any status but GW_OK is a limit, a cancellation, or no memory. */
gw_status sat_solve(sat *solver, uint64_t conflicts, sat_verdict *verdict, gw_reason *why);

/* After SAT_SATISFIABLE, and before any more clauses. */
bool sat_is_true(sat *solver, int literal);

#endif
