/* A few steps in a row read and write only a few bits of the index, the *active* ones, and do the same whatever the
 * other bits are. So they are worked out once, as a list of additions among the values of the active bits, and that
 * list is then run for each value of the other bits. One *pass* over the table's memory thus takes several steps. */
#ifndef TILE_COUNT_DENSE_PASS_H
#define TILE_COUNT_DENSE_PASS_H

#include "tile/count/dense/table.h"

/* The additions are between numbered *rows*. Row 0 is always 0. The entries are loaded into the rows from 1 on. */
enum { ZERO_ROW = 0, FIRST_LOADED_ROW = 1 };

typedef struct addition {
    uint16_t sum, left, right;
} addition;

typedef struct dense_pass {
    uint64_t active;
    uint64_t loaded_bits, stored_bits; /* the active bits that may be set, before and after */
    size_t row_count;

    addition *additions;
    size_t addition_count, addition_capacity;
    uint16_t *stored_rows; /* for each value of `stored_bits`, in order */

    uint64_t live_after;
    uint64_t growth; /* no count grows more than so many times larger */
} dense_pass;

/* Start one as {0}, and use it again and again. It takes as many steps as pays, from `*next` and short of `end`, and
 * moves `*next` past them. */
gw_status dense_pass_plan(dense_pass *self, const dense_table *table, const dense_steps *steps, size_t *next,
                          size_t end, pool *owner, gw_reason *why);

#endif
