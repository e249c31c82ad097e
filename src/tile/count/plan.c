#include "tile/count/plan.h"

#include "base/steering.h"
#include "tile/refusals.h"
#include "tile/traits.h"

/* With many kinds of large rectangle and no filler, hardly any frontier leads to a tiling, and only the skyline sees
 * that early. */
static bool suits_table(const count_plan *self) {
    const tile_board *board = &self->board;
    if (self->method == &walk_skyline && board_limited_kinds(board) >= BOARD_MANY_LIMITED_KINDS)
        return board_has_filler(board, BOARD_ANY_AREA);
    return board_reuses_pieces(board);
}

gw_status plan_open(count_plan *self, const tile_problem *problem, count_options options, pool *owner, gw_reason *why) {
    *self = (count_plan){.options = options};
    TRY(tile_refuse_area(problem, owner, why));
    TRY(board_build(&self->board, problem, true, owner, why));
    TRY(tile_refuse(&self->board, owner, why));

    self->method = walk_choose(&self->board, owner->budget);
    self->suits_table = steer_to(owner->budget, "table", suits_table(self));
    return symmetries_find(&self->group, &self->board, owner, why);
}

gw_status task_walker_open(task_walker *self, const count_plan *plan, size_t count, pool *owner, gw_reason *why) {
    if (plan->options.distinct)
        TRY_NEW(self->form_at, (size_t)plan->board.size, owner, why);

    walk_options options = {0};
    if (!plan->pins_a_piece)
        options.dead_end_bytes = walk_dead_end_bytes(owner->budget, count);
    return walker_open(&self->walk, &plan->walk, options, owner, why);
}

void task_walker_start(task_walker *self, const count_plan *plan, size_t task) {
    self->task = &plan->tasks[task];
    walker_start(self->walk, plan->pieces + self->task->first, self->task->count);
}

walk_event task_walker_next(task_walker *self, const count_plan *plan, int64_t *work_left) {
    walker *walk = self->walk;
    symmetry_set ties = self->task->ties;

    for (;;) {
        walk_event event = walker_next(walk, work_left);
        if (event != WALK_TILING || ties == JUST_THE_IDENTITY)
            return event;

        /* The test reads every cell, so on a large board it costs far more than the steps between two tilings. */
        *work_left -= plan->board.size;
        if (symmetries_is_first(&plan->group, ties, &plan->board, walk->pieces, walk->depth, self->form_at))
            return WALK_TILING;
    }
}
