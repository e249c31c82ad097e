/* How a count or a list is cut into tasks. A task is all the tilings that start with some given pieces. The tasks
 * depend on the job alone, so threads cannot change an order, nor machines a share. */
#ifndef TILE_COUNT_PLAN_H
#define TILE_COUNT_PLAN_H

#include "tile/count/census.h"
#include "tile/count/symmetry.h"
#include "tile/count/walker.h"

typedef struct census_task {
    size_t first, count; /* in `pieces` */
    unsigned images;     /* each tiling found stands for its image under each of these symmetries */
    unsigned ties;       /* for `distinct`: the subgroup under which it must be the first; 1 if that needs no test */
} census_task;

typedef struct census_plan {
    census_options options;
    tile_board board;
    sieve fits;
    symmetries group;
    bool reuses_pieces;

    census_task *tasks; /* this part's */
    board_piece *pieces;
    size_t task_count, task_capacity, piece_count, piece_capacity;
} census_plan;

/* The plan must not move. It has no tasks yet. */
gw_status plan_open(census_plan *self, const tile_problem *problem, census_options options, pool *owner,
                    gw_reason *why);
gw_status plan_tasks(census_plan *self, pool *owner, gw_reason *why);

/* A walker for the plan's tasks, which is one of `count`. */
typedef struct task_walker {
    walker walk;
    uint32_t *form_at; /* scratch, for `distinct` */
    const census_task *task;
    char apart[64]; /* from the next thread's */
} task_walker;

gw_status task_walker_open(task_walker *self, const census_plan *plan, size_t count, pool *owner, gw_reason *why);
void task_walker_start(task_walker *self, const census_plan *plan, size_t task);

/* As walker_next, but passes over the tilings that `distinct` drops. */
walk_event task_walker_next(task_walker *self, const census_plan *plan, uint64_t *steps_left);

#endif
