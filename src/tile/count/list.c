/* Listing tilings. Several tasks are under way at once, each with a small buffer. In each round all advance in
 * parallel. Then the oldest task's tilings are handed over, and the next one's if that task has finished, and so on. */
#include <string.h>

#include "base/steering.h"
#include "tile/count/plan.h"
#include "tile/traits.h"

enum { TASKS_AN_EXTRA_THREAD = 7, WORK_A_ROUND = 1 << 20, BUFFERED_PIECES = 1 << 14 };

/* With so many different pieces, a walk is slow to reach any tiling. Starting from a known one takes a task or more for
 * each of its pieces, so they must not be too many. */
enum { MANY_KINDS = 20, MOST_KNOWN_PIECES = 1024 };

typedef struct running_task {
    task_walker walker;
    board_piece *buffer; /* each tiling follows an entry whose `form` is its number of pieces */
    size_t used;
    bool is_done;
} running_task;

typedef struct lister {
    count_plan plan;
    running_task *running; /* a ring */
    size_t ring_size;
    bool has_even_tasks;    /* only then does their number tell how much is done */
    size_t oldest, started; /* the tasks from the one up to the other are under way */

    board_piece *image;
    tiling found;
    tiling_receiver *receive;
    void *context;
    bool is_enough;
} lister;

static running_task *running(const lister *self, size_t task) {
    return &self->running[task % self->ring_size];
}

static void advance(void *context, size_t index, unsigned worker) {
    lister *self = context;
    running_task *own = running(self, self->oldest + index);
    const walker *walk = own->walker.walk;
    (void)worker;

    int64_t work = WORK_A_ROUND;
    while (!own->is_done && own->used < BUFFERED_PIECES) {
        walk_event event = task_walker_next(&own->walker, &self->plan, &work);
        own->is_done = event == WALK_DONE;
        if (event != WALK_TILING)
            return;

        own->buffer[own->used++].form = (uint32_t)walk->depth;
        memcpy(own->buffer + own->used, walk->pieces, walk->depth * sizeof *walk->pieces);
        own->used += walk->depth;
    }
}

static gw_status hand_over_image(lister *self, const symmetry *motion, const board_piece *pieces, size_t count,
                                 gw_reason *why) {
    const tile_board *board = &self->plan.board;
    if (motion->motion) {
        for (size_t i = 0; i < count; i++)
            self->image[i] = symmetry_piece(motion, board, pieces[i]);
        pieces = self->image;
    }

    board_export(board, pieces, count, &self->found);
    return self->receive(self->context, self->found, &self->is_enough, why);
}

static gw_status empty_buffer(lister *self, running_task *from, gw_reason *why) {
    const symmetries *group = &self->plan.group;
    size_t at = 0;

    while (at < from->used) {
        size_t count = from->buffer[at++].form;
        for (unsigned g = 0; g < group->count && !self->is_enough; g++)
            if (from->walker.task->images >> g & 1)
                TRY(hand_over_image(self, &group->members[g], from->buffer + at, count, why));
        at += count;
    }

    from->used = 0;
    return GW_OK;
}

static gw_status hand_over_in_order(lister *self, gw_reason *why) {
    for (; self->oldest < self->started; self->oldest++) {
        running_task *oldest = running(self, self->oldest);
        TRY(empty_buffer(self, oldest, why));
        if (!oldest->is_done)
            break;
    }
    return GW_OK;
}

static void start_tasks(lister *self) {
    size_t end = MIN(self->plan.task_count, self->oldest + self->ring_size);
    for (; self->started < end; self->started++) {
        running_task *fresh = running(self, self->started);
        task_walker_start(&fresh->walker, &self->plan, self->started);
        fresh->is_done = false;
    }
}

static gw_status open_ring(lister *self, unsigned threads, pool *scratch, gw_reason *why) {
    size_t most_pieces = board_most_pieces(&self->plan.board) + 1;
    TRY_NEW(self->image, most_pieces, scratch, why);
    TRY_NEW(self->found.pieces, most_pieces, scratch, why);

    self->ring_size = 1 + (size_t)(threads - 1) * TASKS_AN_EXTRA_THREAD;
    TRY_NEW(self->running, self->ring_size, scratch, why);
    for (size_t i = 0; i < MIN(self->ring_size, self->plan.task_count); i++) {
        TRY(task_walker_open(&self->running[i].walker, &self->plan, self->ring_size, scratch, why));
        TRY_NEW(self->running[i].buffer, BUFFERED_PIECES + most_pieces, scratch, why);
    }
    return GW_OK;
}

/* Rigid pieces and large rectangles are slow to tile too, and finding has better ways than one walk. */
static bool is_slow_to_start(const count_plan *plan) {
    if (plan->method == &walk_forcing || plan->method == &walk_skyline)
        return true;
    return plan->board.kind_count >= MANY_KINDS && !board_reuses_pieces(&plan->board);
}

static gw_status cut_into_tasks(lister *self, tiling known, pool *scratch, gw_reason *why) {
    count_plan *plan = &self->plan;
    bool may_start_from_known = known.pieces && plan->options.shares == 1;
    bool pays = is_slow_to_start(plan) && board_most_pieces(&plan->board) <= MOST_KNOWN_PIECES;

    if (may_start_from_known && steer_into(scratch->budget, "around-known", pays))
        return plan_tasks_around(plan, known, scratch, why);

    self->has_even_tasks = true;
    return plan_tasks(plan, scratch, why);
}

static gw_status list_all(lister *self, tiling known, pool *scratch, gw_reason *why) {
    budget *limits = scratch->budget;
    unsigned threads = parallel_threads(limits);
    TRY(cut_into_tasks(self, known, scratch, why));
    TRY(open_ring(self, threads, scratch, why));
    steer_note(limits, self->plan.method->name);

    while (self->oldest < self->plan.task_count && !self->is_enough) {
        double done = (double)self->oldest / (double)self->plan.task_count;
        budget_report(limits, "listing", self->has_even_tasks ? done : -1);
        TRY(budget_poll(limits, why));

        start_tasks(self);
        parallel_run(limits, threads, self->started - self->oldest, advance, self);
        TRY(hand_over_in_order(self, why));
    }
    return GW_OK;
}

gw_status tile_list(const tile_problem *problem, count_options options, tiling known, budget *limits,
                    tiling_receiver *receive, void *context, gw_reason *why) {
    pool scratch = {.budget = limits};
    lister self = {.receive = receive, .context = context};
    gw_status status = plan_open(&self.plan, problem, options, &scratch, why);
    if (status == GW_OK)
        status = list_all(&self, known, &scratch, why);
    pool_free(&scratch);
    return status;
}
