/* What a count or a list starts from, and how it is cut into tasks. A task is all the tilings that have some given
 * pieces. The tasks depend on the job alone, so threads cannot change an order, nor machines a share. */
#ifndef TILE_COUNT_PLAN_H
#define TILE_COUNT_PLAN_H

#include "base/parallel.h"
#include "tile/count/count.h"
#include "tile/count/symmetry.h"
#include "tile/walk/walk.h"

typedef struct count_task {
    size_t first, count; /* in the plan's `pieces` */
    symmetry_set images; /* each tiling that is found stands for its image under each of these */
    symmetry_set ties;   /* for `distinct`: the subgroup under which it must be the first */
} count_task;

typedef struct count_plan {
    count_options options;
    tile_board board;
    symmetries group;
    const walk_method *method; /* if the tilings are walked through */
    bool suits_table;          /* do many tilings pass through each frontier, and are there few of those? */

    /* Only once it is cut into tasks. */
    walk_plan walk;
    bool pins_a_piece; /* does each task start with a piece that is out of reading order? */
    count_task *tasks; /* this share's */
    board_piece *pieces;
    size_t task_count, task_capacity, piece_count, piece_capacity;
} count_plan;

/* It tries the refusals. The plan must not move, and has no tasks yet. */
gw_status plan_open(count_plan *self, const tile_problem *problem, count_options options, pool *owner, gw_reason *why);

/* Cuts it into tasks of about the same depth. */
gw_status plan_tasks(count_plan *self, pool *owner, gw_reason *why);

/* Or, for one share of one, into the tilings that leave a known one at each of its pieces, the last first. That tiling
 * comes at once, and then those that are most like it. */
gw_status plan_tasks_around(count_plan *self, tiling known, pool *owner, gw_reason *why);

/* A walker for the plan's tasks. */
typedef struct task_walker {
    walker *walk;
    uint32_t *form_at; /* scratch, for `distinct` */
    const count_task *task;
    uint64_t apart[WORDS_APART];
} task_walker;

/* It is one of `count`, which share the memory. */
gw_status task_walker_open(task_walker *self, const count_plan *plan, size_t count, pool *owner, gw_reason *why);
void task_walker_start(task_walker *self, const count_plan *plan, size_t task);

/* As walker_next, but passes over the tilings that `distinct` drops. */
walk_event task_walker_next(task_walker *self, const count_plan *plan, int64_t *work_left);

#endif
