/* Listing tilings. Several tasks are under way at once, each with a small buffer. In each round all advance in
 * parallel; then the oldest task's tilings are handed over, and the next one's if that has finished, and so on. */
#include <string.h>

#include "base/parallel.h"
#include "tile/count/plan.h"

enum { SLOTS_A_THREAD = 7, STEPS_A_ROUND = 1 << 17, BUFFERED_PIECES = 1 << 14 };

typedef struct slot {
    task_walker walker;
    board_piece *buffer; /* each tiling follows an entry whose `form` is its number of pieces */
    size_t used;
    bool is_done;
} slot;

typedef struct lister {
    census_plan plan;
    slot *slots;
    size_t slot_count, oldest, started;
    board_piece *image;
    tiling found;
    tiling_receiver *receive;
    void *context;
    bool is_enough;
} lister;

static void advance(void *context, size_t index, unsigned worker) {
    lister *self = context;
    slot *own = &self->slots[(self->oldest + index) % self->slot_count];
    (void)worker;
    for (uint64_t steps = STEPS_A_ROUND; steps && !own->is_done && own->used < BUFFERED_PIECES;) {
        walk_event event = task_walker_next(&own->walker, &self->plan, &steps);
        const walker *walk = &own->walker.walk;
        own->is_done = event == WALK_DONE;
        if (event != WALK_TILING)
            continue;
        own->buffer[own->used++].form = (uint32_t)walk->depth;
        memcpy(own->buffer + own->used, walk->pieces, walk->depth * sizeof *walk->pieces);
        own->used += walk->depth;
    }
}

static gw_status hand_over(lister *self, slot *from, gw_reason *why) {
    const census_plan *plan = &self->plan;
    for (size_t at = 0, count; at < from->used; at += count) {
        count = from->buffer[at++].form;
        for (unsigned g = 0; g < plan->group.count && !self->is_enough; g++) {
            if (!(from->walker.task->images >> g & 1))
                continue;
            for (size_t i = 0; i < count && g; i++)
                self->image[i] = symmetry_piece(&plan->group.members[g], &plan->board, from->buffer[at + i]);
            board_export(&plan->board, g ? self->image : from->buffer + at, count, &self->found);
            TRY(self->receive(self->context, self->found, &self->is_enough, why));
        }
    }
    from->used = 0;
    return GW_OK;
}

static gw_status list_all(lister *self, pool *scratch, gw_reason *why) {
    unsigned threads = parallel_threads(scratch->budget);
    size_t most_pieces = (size_t)self->plan.board.problem->free_count + 1, task_count = self->plan.task_count;
    self->slot_count = 1 + (size_t)(threads - 1) * SLOTS_A_THREAD;
    TRY_NEW(self->slots, self->slot_count, scratch, why);
    TRY_NEW(self->image, most_pieces, scratch, why);
    TRY_NEW(self->found.pieces, most_pieces, scratch, why);
    for (slot *one = self->slots; one < self->slots + MIN(self->slot_count, task_count); one++) {
        TRY(task_walker_open(&one->walker, &self->plan, self->slot_count, scratch, why));
        TRY_NEW(one->buffer, BUFFERED_PIECES + most_pieces, scratch, why);
    }
    while (self->oldest < task_count && !self->is_enough) {
        budget_report(scratch->budget, "listing", (double)self->oldest / (double)task_count);
        TRY(budget_poll(scratch->budget, why));
        for (; self->started < MIN(task_count, self->oldest + self->slot_count); self->started++) {
            slot *fresh = &self->slots[self->started % self->slot_count];
            task_walker_start(&fresh->walker, &self->plan, self->started);
            fresh->is_done = false;
        }
        parallel_run(scratch->budget, threads, self->started - self->oldest, advance, self);
        for (bool is_done = true; is_done && self->oldest < self->started; self->oldest += is_done) {
            TRY(hand_over(self, &self->slots[self->oldest % self->slot_count], why));
            is_done = self->slots[self->oldest % self->slot_count].is_done;
        }
    }
    return GW_OK;
}

gw_status tile_list(const tile_problem *problem, census_options options, budget *limits, tiling_receiver *receive,
                    void *context, gw_reason *why) {
    pool scratch = {.budget = limits};
    lister self = {.receive = receive, .context = context};
    gw_status status = plan_open(&self.plan, problem, options, &scratch, why);
    if (status == GW_OK)
        status = plan_tasks(&self.plan, &scratch, why);
    if (status == GW_OK)
        status = list_all(&self, &scratch, why);
    pool_free(&scratch);
    return status;
}
