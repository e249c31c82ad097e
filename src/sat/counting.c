/* Counting constraints, as clauses. */
#include "sat/solver.h"

/* Forbidding every pair takes clauses by the square of a list's length, so it is done only for short lists. */
enum { MOST_PAIRWISE = 6 };

int sat_any_of(sat *solver, int *literals, size_t count) {
    assert(count > 0);
    if (count == 1)
        return literals[0];

    int any = sat_variables(solver, 1);
    for (size_t i = 0; i < count; i++)
        SAT_CLAUSE(solver, -literals[i], any);

    literals[count] = -any;
    sat_clause(solver, literals, count + 1);
    return any;
}

static void forbid_pairs(sat *solver, const int *literals, size_t count) {
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < i; j++)
            SAT_CLAUSE(solver, -literals[j], -literals[i]);
}

/* A long list is cut into short groups, each with a new variable for "one of those before is true". At most one of
 * a to h becomes at most one of (a, b, c, d, e, not x), and at most one of (x, f, g, h). If c is true then so is x,
 * which rules out f, g and h. */
void sat_at_most_one(sat *solver, const int *literals, size_t count) {
    int group[MOST_PAIRWISE];
    size_t size = 0;

    for (size_t i = 0; i < count; i++) {
        /* A group's last place is for the link to the next group, unless the list ends there. */
        bool needs_link = size == MOST_PAIRWISE - 1 && i + 1 < count;
        if (needs_link) {
            int earlier = sat_variables(solver, 1);
            group[size++] = -earlier;
            forbid_pairs(solver, group, size);

            group[0] = earlier;
            size = 1;
        }

        assert(size < MOST_PAIRWISE);
        group[size++] = literals[i];
    }
    forbid_pairs(solver, group, size);
}

/* Larger counts use a totaliser: sum each half of the list in unary, then add the two sums. A sum in unary is a run of
 * literals that say "at least 1", "at least 2" and so on. The sum of a and b is s1 and s2, with the clauses
 *
 *     upwards      a => s1          b => s1     a and b => s2
 *     downwards    s1 => a or b     s2 => a     s2 => b
 *
 * Then "at most one" is `not s2`, which needs only the clauses upwards; "at least two" is `s2`, which needs only those
 * downwards. */
typedef struct unary {
    int first;
    int size; /* the sum stops here, so its last literal means that many or more */
} unary;

typedef struct totaliser {
    sat *solver;
    int cap;           /* no sum needs to count further */
    bool bounds_above; /* so it needs the clauses upwards */
    bool bounds_below; /* so it needs the clauses downwards */
} totaliser;

static int at_least(unary sum, int count) {
    assert(count >= 1 && count <= sum.size);
    return sum.first + count - 1;
}

/* If the left has at least i and the right at least j, then the total has at least i + j. */
static void imply_upwards(sat *solver, unary left, int i, unary right, int j, unary total) {
    int clause[3];
    size_t size = 0;

    if (i > 0)
        clause[size++] = -at_least(left, i);
    if (j > 0)
        clause[size++] = -at_least(right, j);
    clause[size++] = at_least(total, i + j);
    sat_clause(solver, clause, size);
}

/* If the total has more than i + j, then the left has more than i or the right more than j. */
static void imply_downwards(sat *solver, unary left, int i, unary right, int j, unary total) {
    int clause[3];
    size_t size = 0;

    if (i < left.size)
        clause[size++] = at_least(left, i + 1);
    if (j < right.size)
        clause[size++] = at_least(right, j + 1);
    clause[size++] = -at_least(total, i + j + 1);
    sat_clause(solver, clause, size);
}

static unary add_sums(const totaliser *sums, unary left, unary right) {
    sat *solver = sums->solver;
    int size = MIN(left.size + right.size, sums->cap);
    unary total = {.first = sat_variables(solver, (size_t)size), .size = size};

    for (int i = 0; i <= left.size && !sat_failed(solver); i++) {
        for (int j = 0; j <= right.size && i + j <= total.size; j++) {
            if (sums->bounds_above && i + j > 0)
                imply_upwards(solver, left, i, right, j, total);
            if (sums->bounds_below && i + j < total.size)
                imply_downwards(solver, left, i, right, j, total);
        }
    }
    return total;
}

static unary sum_list(const totaliser *sums, const int *literals, size_t count) {
    assert(count > 0);
    if (count == 1)
        return (unary){.first = literals[0], .size = 1};

    size_t half = count / 2;
    unary left = sum_list(sums, literals, half);
    unary right = sum_list(sums, literals + half, count - half);
    return add_sums(sums, left, right);
}

void sat_count_between(sat *solver, const int *literals, size_t count, size_t least, size_t most) {
    if (least > MIN(most, count)) {
        sat_clause(solver, NULL, 0); /* the empty clause, which nothing satisfies */
        return;
    }

    /* A bound of one has cheaper clauses than a sum. */
    if (least == 1)
        sat_clause(solver, literals, count);
    if (most == 1)
        sat_at_most_one(solver, literals, count);

    bool bounds_above = most != 1 && most < count;
    bool bounds_below = least > 1;
    if (!bounds_above && !bounds_below)
        return;

    totaliser sums = {
        .solver = solver,
        .cap = (int)(bounds_above ? most + 1 : least),
        .bounds_above = bounds_above,
        .bounds_below = bounds_below,
    };
    unary total = sum_list(&sums, literals, count);

    if (bounds_below)
        SAT_CLAUSE(solver, at_least(total, (int)least));
    if (bounds_above)
        SAT_CLAUSE(solver, -at_least(total, (int)most + 1));
}

int sat_sum(sat *solver, const int *literals, size_t count) {
    totaliser sums = {.solver = solver, .cap = (int)count, .bounds_above = true, .bounds_below = true};
    return sum_list(&sums, literals, count).first;
}

int sat_sum_up_to(sat *solver, const int *literals, size_t count, size_t most) {
    assert(most >= 1 && most <= count);
    totaliser sums = {.solver = solver, .cap = (int)most, .bounds_above = true};
    return sum_list(&sums, literals, count).first;
}
