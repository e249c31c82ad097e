/* Counting constraints, as clauses. */
#include "sat/solver.h"

enum { MOST_PAIRWISE = 6 };

static void forbid_pairs(sat *solver, const int *literals, size_t count) {
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < i; j++)
            SAT_CLAUSE(solver, -literals[j], -literals[i]);
}

/* A long list is cut into short groups, each with a new variable for "one of those before is true". */
void sat_at_most_one(sat *solver, const int *literals, size_t count) {
    int group[MOST_PAIRWISE];
    size_t size = 0;
    for (size_t i = 0; i < count; i++) {
        if (size == MOST_PAIRWISE - 1 && count - i > 1) {
            int earlier = sat_variables(solver, 1);
            group[size++] = -earlier;
            forbid_pairs(solver, group, size);
            group[0] = earlier;
            size = 1;
        }
        group[size++] = literals[i];
    }
    forbid_pairs(solver, group, size);
}

/* A sum in unary: the literal `first + k - 1` says "at least k". It stops at `size`, which then means that or more. */
typedef struct unary {
    int first, size;
} unary;

typedef struct totaliser {
    sat *solver;
    int cap;
    bool bounds_above, bounds_below;
} totaliser;

/* The clause "left has i and right has j => total has i + j", and its converse "neither has more => nor has total". */
static void relate(const totaliser *sums, unary left, int i, unary right, int j, unary total) {
    int clause[3];
    size_t size = 0;
    if (sums->bounds_above && i + j > 0) {
        if (i)
            clause[size++] = -(left.first + i - 1);
        if (j)
            clause[size++] = -(right.first + j - 1);
        clause[size++] = total.first + i + j - 1;
        sat_clause(sums->solver, clause, size);
    }
    size = 0;
    if (sums->bounds_below && i + j < total.size) {
        if (i < left.size)
            clause[size++] = left.first + i;
        if (j < right.size)
            clause[size++] = right.first + j;
        clause[size++] = -(total.first + i + j);
        sat_clause(sums->solver, clause, size);
    }
}

/* A totaliser: sum each half of the list in unary, then add the two sums. */
static unary sum(const totaliser *sums, const int *literals, size_t count) {
    if (count == 1)
        return (unary){literals[0], 1};
    unary left = sum(sums, literals, count / 2);
    unary right = sum(sums, literals + count / 2, count - count / 2);
    unary total = {.size = MIN(left.size + right.size, sums->cap)};
    total.first = sat_variables(sums->solver, (size_t)total.size);
    for (int i = 0; i <= left.size && !sat_failed(sums->solver); i++)
        for (int j = 0; j <= right.size && i + j <= total.size; j++)
            relate(sums, left, i, right, j, total);
    return total;
}

void sat_count_between(sat *solver, const int *literals, size_t count, size_t least, size_t most) {
    if (least > MIN(most, count)) {
        sat_clause(solver, NULL, 0);
        return;
    }
    if (least == 1)
        sat_clause(solver, literals, count);
    if (most == 1)
        sat_at_most_one(solver, literals, count);
    bool bounds_above = most != 1 && most < count;
    totaliser sums = {solver, .bounds_above = bounds_above, .bounds_below = least > 1};
    if (!sums.bounds_above && !sums.bounds_below)
        return;
    sums.cap = (int)(sums.bounds_above ? most + 1 : least);
    unary total = sum(&sums, literals, count);
    if (sums.bounds_below)
        SAT_CLAUSE(solver, total.first + (int)least - 1);
    if (sums.bounds_above)
        SAT_CLAUSE(solver, -(total.first + (int)most));
}

int sat_sum(sat *solver, const int *literals, size_t count) {
    return sum(&(totaliser){solver, (int)count, true, true}, literals, count).first;
}
