/* Where some piece is used exactly once, it is laid first, in only one of each set of positions that the symmetries map
 * to each other. That divides the work by up to 8, and makes most tests of `distinct` needless. */
#include "tile/count/plan.h"

#include <string.h>

#include "base/steering.h"
#include "tile/refusals.h"

enum { LEAST_TASKS = 256, TASKS_A_PART = 48, MOST_TASK_DEPTH = 96, STEPS_A_POLL = 1 << 16, NO_KIND = -1 };

/* A table of outlines pays only if many tilings pass through each, which they cannot if few pieces are alike. */
static bool reuses_pieces(const tile_board *board) {
    uint64_t limited = 0, copies = 0;
    for (uint32_t k = 0; k < board->problem->stock.kind_count; k++) {
        limited += board->kinds[k].is_limited;
        copies += MIN(board->kinds[k].most, board->problem->free_count / board->kinds[k].area);
    }
    return limited < 7 || copies >= 2 * limited;
}

gw_status plan_open(census_plan *self, const tile_problem *problem, census_options options, pool *owner,
                    gw_reason *why) {
    *self = (census_plan){.options = options};
    TRY(tile_refuse_area(problem, owner, why));
    TRY(board_build(&self->board, problem, true, owner, why));
    TRY(tile_refuse(&self->board, owner, why));
    TRY(sieve_build(&self->fits, &self->board, owner, why));
    self->reuses_pieces = steer_into(owner->budget, "reuse", reuses_pieces(&self->board));
    return symmetries_find(&self->group, &self->board, owner, why);
}

/* The one with the fewest positions, of those that every symmetry maps to themselves. */
static int64_t choose_pinned_kind(const census_plan *self) {
    const tile_board *board = &self->board;
    int64_t best = NO_KIND;
    uint64_t fewest = UINT64_MAX;
    for (uint32_t k = 0; k < board->kind_count && !self->reuses_pieces && self->group.count > 1; k++) {
        const board_kind *kind = &board->kinds[k];
        bool can_pin = kind->least == 1 && kind->most == 1;
        uint64_t positions = 0;
        for (unsigned g = 0; g < self->group.count && can_pin; g++)
            can_pin = board->forms[self->group.members[g].form_images[kind->first_form]].kind == k;
        for (int32_t place = 0; place < board->size && can_pin; place++)
            for (uint32_t i = 0; i < kind->form_count && board->open[place]; i++)
                positions += board_fits(board->open, &board->forms[kind->first_form + i], place);
        if (can_pin && positions < fewest) {
            fewest = positions;
            best = k;
        }
    }
    return best;
}

/* False if an image of the piece comes before it. The earliest is kept, as the walk meets it soonest. */
static bool is_earliest(const census_plan *self, board_piece piece, census_task *task) {
    board_piece images[MOTION_COUNT];
    task->images = task->ties = 0;
    for (unsigned g = 0; g < self->group.count; g++) {
        board_piece image = images[g] = symmetry_piece(&self->group.members[g], &self->board, piece);
        if (image.place < piece.place || (image.place == piece.place && image.form < piece.form))
            return false;
        unsigned same = 0;
        while (images[same].place != image.place || images[same].form != image.form)
            same++;
        task->images |= (unsigned)(same == g) << g;
        task->ties |= (unsigned)(same == 0) << g;
    }
    *(self->options.distinct ? &task->images : &task->ties) = 1;
    return true;
}

typedef struct cutter {
    census_plan *plan;
    walker walk;
    pool *owner;
    size_t depth, found;
    bool keeps, goes_deeper;
} cutter;

static gw_status cut_below(cutter *self, const board_piece *pinned, census_task task, gw_reason *why) {
    census_plan *plan = self->plan;
    walker_start(&self->walk, pinned, pinned != NULL, self->depth + (pinned != NULL));
    for (uint64_t steps = STEPS_A_POLL;;) {
        walk_event event = walker_next(&self->walk, &steps);
        if (event == WALK_DONE)
            return GW_OK;
        if (event == WALK_PAUSED) {
            steps = STEPS_A_POLL;
            TRY(budget_poll(self->owner->budget, why));
            continue;
        }
        self->goes_deeper |= event == WALK_CEILING;
        if (self->found++ % plan->options.parts != plan->options.part || !self->keeps)
            continue;
        task.first = plan->piece_count;
        task.count = self->walk.depth;
        TRY_GROW(plan->tasks, plan->task_capacity, plan->task_count + 1, self->owner, why);
        TRY_GROW(plan->pieces, plan->piece_capacity, plan->piece_count += task.count, self->owner, why);
        memcpy(plan->pieces + task.first, self->walk.pieces, task.count * sizeof *plan->pieces);
        plan->tasks[plan->task_count++] = task;
    }
}

static gw_status cut(cutter *self, int64_t pinned_kind, gw_reason *why) {
    const census_plan *plan = self->plan;
    const tile_board *board = &plan->board;
    census_task task = {.images = 1, .ties = plan->options.distinct ? (1U << plan->group.count) - 1 : 1};
    self->found = 0;
    self->goes_deeper = false;
    if (pinned_kind == NO_KIND)
        return cut_below(self, NULL, task, why);
    const board_kind *kind = &board->kinds[pinned_kind];
    for (int32_t place = 0; place < board->size; place++)
        for (board_piece piece = {kind->first_form, place}; piece.form < kind->first_form + kind->form_count;
             piece.form++)
            if (board_fits(board->open, &board->forms[piece.form], place) && is_earliest(plan, piece, &task))
                TRY(cut_below(self, &piece, task, why));
    return GW_OK;
}

gw_status plan_tasks(census_plan *self, pool *owner, gw_reason *why) {
    cutter knife = {.plan = self, .owner = owner};
    int64_t pinned_kind = choose_pinned_kind(self);
    if (pinned_kind != NO_KIND && !steer_into(owner->budget, "symmetry", true))
        pinned_kind = NO_KIND;
    size_t wanted = MAX(LEAST_TASKS, (size_t)TASKS_A_PART * self->options.parts);
    TRY(walker_open(&knife.walk, &self->fits, 0, owner, why));
    do {
        knife.depth++;
        TRY(cut(&knife, pinned_kind, why));
    } while (knife.found < wanted && knife.goes_deeper && knife.depth < MOST_TASK_DEPTH);
    knife.keeps = true;
    return cut(&knife, pinned_kind, why);
}

gw_status task_walker_open(task_walker *self, const census_plan *plan, size_t count, pool *owner, gw_reason *why) {
    uint64_t spare_bytes = plan->reuses_pieces ? budget_bytes_left(owner->budget) / 4 : 0;
    TRY_NEW(self->form_at, plan->options.distinct ? (size_t)plan->board.size : 0, owner, why);
    return walker_open(&self->walk, &plan->fits, (size_t)MIN(spare_bytes, 128 << 20) / count, owner, why);
}

void task_walker_start(task_walker *self, const census_plan *plan, size_t task) {
    self->task = &plan->tasks[task];
    walker_start(&self->walk, plan->pieces + self->task->first, self->task->count, SIZE_MAX);
}

walk_event task_walker_next(task_walker *self, const census_plan *plan, uint64_t *steps_left) {
    walker *walk = &self->walk;
    for (;;) {
        walk_event event = walker_next(walk, steps_left);
        if (event != WALK_TILING || self->task->ties == 1)
            return event;

        /* The test reads every piece, so on a large board it costs far more than the steps between two tilings. */
        *steps_left -= MIN(*steps_left, walk->depth);
        if (symmetries_is_first(&plan->group, self->task->ties, &plan->board, walk->pieces, walk->depth, self->form_at))
            return WALK_TILING;
    }
}
