/* Cutting a plan into tasks. The plain walk goes down so many pieces, and each position that it reaches is a task.
 *
 * Where some piece is used exactly once, it is *pinned*: laid first, in only one of each set of positions that the
 * symmetries map to each other. That divides the work by up to 8, and makes most tests of `distinct` needless. */
#include <stdlib.h>
#include <string.h>

#include "base/steering.h"
#include "tile/count/plan.h"
#include "tile/traits.h"

enum { LEAST_TASKS = 256, TASKS_A_SHARE = 48, MOST_TASK_DEPTH = 96, PLACES_A_POLL = 1024 };

#define NO_KIND UINT32_MAX

static symmetry_set whole_group(const count_plan *plan) {
    return (1U << plan->group.count) - 1;
}

static bool can_pin(const count_plan *plan, uint32_t k) {
    const board_kind *kind = &plan->board.kinds[k];
    if (kind->least != 1 || kind->most != 1)
        return false;

    for (unsigned g = 0; g < plan->group.count; g++)
        if (!symmetry_keeps_kind(&plan->group.members[g], &plan->board, k))
            return false;
    return true;
}

static gw_status poll_at_place(int32_t place, budget *limits, gw_reason *why) {
    if ((place + 1) % PLACES_A_POLL != 0)
        return GW_OK;
    return budget_poll(limits, why);
}

static gw_status count_positions(const tile_board *board, const board_kind *kind, budget *limits, uint64_t *positions,
                                 gw_reason *why) {
    *positions = 0;
    for (int32_t place = 0; place < board->size; place++) {
        for (uint32_t i = 0; i < kind->form_count && board->open[place]; i++)
            *positions += board_fits(board->open, &board->forms[kind->first_form + i], place);
        TRY(poll_at_place(place, limits, why));
    }
    return GW_OK;
}

/* The one with the fewest positions, or NO_KIND. A table of frontiers, or of dead ends, cannot have a piece ahead. */
static gw_status choose_pinned_kind(const count_plan *plan, budget *limits, uint32_t *pinned, gw_reason *why) {
    *pinned = NO_KIND;
    bool has_table = plan->suits_table || board_reuses_pieces(&plan->board);
    if (plan->group.count == 1 || has_table || !plan->method->starts_anywhere)
        return GW_OK;

    uint32_t best = NO_KIND;
    uint64_t fewest = UINT64_MAX;
    for (uint32_t k = 0; k < plan->board.kind_count; k++) {
        if (!can_pin(plan, k))
            continue;

        uint64_t positions;
        TRY(count_positions(&plan->board, &plan->board.kinds[k], limits, &positions, why));
        if (positions < fewest) {
            fewest = positions;
            best = k;
        }
    }

    if (best != NO_KIND && steer_into(limits, "pinning", true))
        *pinned = best;
    return GW_OK;
}

static bool comes_before(board_piece one, board_piece other) {
    return one.place < other.place || (one.place == other.place && one.form < other.form);
}

static int in_reading_order(const void *one, const void *other) {
    const board_piece *a = one;
    const board_piece *b = other;
    return comes_before(*b, *a) - comes_before(*a, *b);
}

/* Sets what the tilings with this pinned piece stand for. False if an image of the piece comes before it: the earliest
 * is kept, as the walk meets it soonest. */
static bool describe_pinning(const count_plan *plan, board_piece piece, count_task *task) {
    board_piece images[MOTION_COUNT];
    symmetry_set to_new_images = 0;
    symmetry_set keeping_piece = 0;

    for (unsigned g = 0; g < plan->group.count; g++) {
        images[g] = symmetry_piece(&plan->group.members[g], &plan->board, piece);
        if (comes_before(images[g], piece))
            return false;

        unsigned first_alike = 0;
        while (first_alike < g && !board_pieces_are_same(images[first_alike], images[g]))
            first_alike++;
        if (first_alike == g)
            to_new_images |= 1U << g;
        if (first_alike == 0)
            keeping_piece |= 1U << g;
    }

    if (plan->options.distinct)
        *task = (count_task){.images = JUST_THE_IDENTITY, .ties = keeping_piece};
    else
        *task = (count_task){.images = to_new_images, .ties = JUST_THE_IDENTITY};
    return true;
}

static count_task unpinned_task(const count_plan *plan) {
    symmetry_set ties = plan->options.distinct ? whole_group(plan) : JUST_THE_IDENTITY;
    return (count_task){.images = JUST_THE_IDENTITY, .ties = ties};
}

/* Adds a task that starts with the pieces that this walker has laid. */
static gw_status add_task(count_plan *plan, count_task task, const walker *walk, pool *owner, gw_reason *why) {
    task.first = plan->piece_count;
    task.count = walk->depth;
    plan->piece_count += task.count;
    TRY_GROW(plan->pieces, plan->piece_capacity, plan->piece_count, owner, why);
    memcpy(plan->pieces + task.first, walk->pieces, task.count * sizeof *plan->pieces);

    TRY_GROW(plan->tasks, plan->task_capacity, plan->task_count + 1, owner, why);
    plan->tasks[plan->task_count++] = task;
    return GW_OK;
}

typedef struct cutter {
    count_plan *plan;
    pool *owner;
    walk_plan in_order;
    uint32_t pinned_kind;

    /* Of the latest cut. */
    walker *walk;
    size_t position_count; /* in all shares */
    bool could_go_deeper;
} cutter;

static gw_status cut_below(cutter *self, const board_piece *pinned, count_task task, gw_reason *why) {
    count_options options = self->plan->options;
    walker_start(self->walk, pinned, pinned != NULL);

    for (;;) {
        walk_event event;
        TRY(walker_seek(self->walk, UINT64_MAX, self->owner->budget, &event, why));
        if (event == WALK_DONE)
            return GW_OK;

        self->could_go_deeper |= event == WALK_CEILING;
        if (self->position_count++ % options.shares == options.share)
            TRY(add_task(self->plan, task, self->walk, self->owner, why));
    }
}

/* Replaces the plan's tasks with those of this depth. */
static gw_status cut(cutter *self, size_t depth, pool *scratch, gw_reason *why) {
    count_plan *plan = self->plan;
    plan->task_count = 0;
    plan->piece_count = 0;
    self->position_count = 0;
    self->could_go_deeper = false;

    TRY(walker_open(&self->walk, &self->in_order, (walk_options){.ceiling = depth}, scratch, why));
    if (self->pinned_kind == NO_KIND)
        return cut_below(self, NULL, unpinned_task(plan), why);

    const tile_board *board = &plan->board;
    const board_kind *kind = &board->kinds[self->pinned_kind];
    for (int32_t place = 0; place < board->size; place++) {
        for (uint32_t form = kind->first_form; form < kind->first_form + kind->form_count; form++) {
            board_piece piece = {form, place};
            count_task task;
            if (board_fits(board->open, &board->forms[form], place) && describe_pinning(plan, piece, &task))
                TRY(cut_below(self, &piece, task, why));
        }
        TRY(poll_at_place(place, self->owner->budget, why));
    }
    return GW_OK;
}

static gw_status make_walk_plan(count_plan *self, const walk_plan *in_order, pool *owner, gw_reason *why) {
    if (self->method != &walk_in_order)
        return walk_plan_make(&self->walk, self->method, &self->board, owner, why);

    self->walk = *in_order;
    return GW_OK;
}

gw_status plan_tasks(count_plan *self, pool *owner, gw_reason *why) {
    cutter cuts = {.plan = self, .owner = owner};
    TRY(choose_pinned_kind(self, owner->budget, &cuts.pinned_kind, why));
    self->pins_a_piece = cuts.pinned_kind != NO_KIND;
    TRY(walk_plan_make(&cuts.in_order, &walk_in_order, &self->board, owner, why));

    pool *scratch;
    TRY_CHILD(scratch, owner, why);
    size_t wanted = MAX(LEAST_TASKS, (size_t)TASKS_A_SHARE * self->options.shares);
    for (size_t depth = 1; depth <= MOST_TASK_DEPTH; depth++) {
        TRY(cut(&cuts, depth, scratch, why));
        pool_free(scratch);
        if (cuts.position_count >= wanted || !cuts.could_go_deeper)
            break;
    }
    return make_walk_plan(self, &cuts.in_order, owner, why);
}

/* Adds a task for each piece that could follow the first `depth` of these, but for the one that does. */
static gw_status add_other_ways(count_plan *self, walker *walk, const board_piece *known, size_t depth, pool *owner,
                                gw_reason *why) {
    walker_start(walk, known, depth);
    for (;;) {
        walk_event event;
        TRY(walker_seek(walk, UINT64_MAX, owner->budget, &event, why));
        if (event == WALK_DONE)
            return GW_OK;
        if (!board_pieces_are_same(walk->pieces[depth], known[depth]))
            TRY(add_task(self, unpinned_task(self), walk, owner, why));
    }
}

/* Turns a tiling into the first of its class, since those that are most like any other would all be passed over. */
static gw_status make_first_of_class(const count_plan *self, board_piece **pieces, size_t count, pool *owner,
                                     gw_reason *why) {
    const tile_board *board = &self->board;
    board_piece *image;
    uint32_t *form_at;
    TRY_NEW(image, count, owner, why);
    TRY_NEW(form_at, (size_t)board->size, owner, why);

    for (unsigned g = 0; g < self->group.count; g++) {
        for (size_t i = 0; i < count; i++)
            image[i] = symmetry_piece(&self->group.members[g], board, (*pieces)[i]);
        if (symmetries_is_first(&self->group, whole_group(self), board, image, count, form_at))
            break;
    }

    qsort(image, count, sizeof *image, in_reading_order);
    *pieces = image;
    return GW_OK;
}

gw_status plan_tasks_around(count_plan *self, tiling known, pool *owner, gw_reason *why) {
    assert(self->options.shares == 1);
    walk_plan in_order;
    walker *walk;
    TRY(walk_plan_make(&in_order, &walk_in_order, &self->board, owner, why));
    TRY(walker_open(&walk, &in_order, (walk_options){.ceiling = 1}, owner, why));

    board_piece *pieces;
    size_t count;
    TRY(board_import(&self->board, known, owner, &pieces, &count, why));
    if (self->options.distinct)
        TRY(make_first_of_class(self, &pieces, count, owner, why));

    walker_start(walk, pieces, count);
    TRY(add_task(self, unpinned_task(self), walk, owner, why));

    for (size_t depth = count; depth-- > 0;)
        TRY(add_other_ways(self, walk, pieces, depth, owner, why));
    return make_walk_plan(self, &in_order, owner, why);
}
