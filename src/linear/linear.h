/* A choice among columns, with fractions allowed. Each column is chosen from 0 to 1 times, gains so much, and counts
 * once in each of its rows. Each row's sum must lie within its bounds. The most that can be gained is wanted.
 *
 * The solution is only approached, step by step. The ceiling is sound at every step. */
#ifndef LINEAR_LINEAR_H
#define LINEAR_LINEAR_H

#include "base/pool.h"

/* A number that is being sought. */
typedef struct linear_unknown {
    double now;
    double anchor; /* what it was when this run began */
} linear_unknown;

typedef struct linear_row {
    uint32_t least, most;
    uint32_t taken; /* its columns that are chosen for good */
    uint32_t open;  /* those that are still being weighed */
    double sum;     /* of those */
    linear_unknown price;
} linear_row;

typedef enum linear_state { COLUMN_OPEN, COLUMN_TAKEN, COLUMN_BARRED } linear_state;

typedef struct linear_column {
    double gain;
    linear_state state;
    uint32_t first, end; /* in `entries` */
    linear_unknown part; /* how much of it is chosen */
} linear_column;

/* Start one with its `memory`, whose budget it polls. */
typedef struct linear_program {
    pool *memory;
    linear_row *rows;
    linear_column *columns;
    uint32_t *entries; /* the rows of each column */
    uint32_t row_count, column_count, entry_count;
    size_t row_capacity, column_capacity, entry_capacity;
    uint64_t work; /* in entries and rows looked at, roughly */
} linear_program;

/* Rows and columns are numbered as they are added. An entry puts the last column in a row. */
gw_status linear_add_rows(linear_program *self, uint32_t count, uint32_t least, uint32_t most, gw_reason *why);
gw_status linear_add_column(linear_program *self, double gain, gw_reason *why);
gw_status linear_add_entry(linear_program *self, uint32_t row, gw_reason *why);

/* Comes so many steps nearer to the solution. It first bars each open column that is in a full row. Gains may
 * be changed between runs. */
gw_status linear_run(linear_program *self, uint32_t steps, gw_reason *why);

/* No choice that keeps the rows' bounds, and has the columns that are taken and none that is barred, gains more. */
double linear_ceiling(const linear_program *self);

/* After a run: what the parts gain, and by how much the worst row's sum is out of its bounds. */
double linear_gain(const linear_program *self);
double linear_worst_miss(const linear_program *self);

/* Chooses an open column for good. If one of its rows is full, it is barred instead. */
void linear_take(linear_program *self, uint32_t column);

/* Makes every column open again. */
void linear_reopen(linear_program *self);

#endif
