#include "tile/walk/walk.h"

#include "base/parallel.h"
#include "base/steering.h"

/* Dead ends may have this share of the memory that is left. */
enum { MEMORY_SHARE_DIVISOR = 3 };

const walk_method *walk_choose(const tile_board *board, const budget *limits) {
    static const walk_method *const special[] = {&walk_skyline, &walk_corners, &walk_batches, &walk_forcing};

    for (size_t i = 0; i < COUNT_OF(special); i++)
        if (special[i]->is_sound(board) && steer_to(limits, special[i]->name, special[i]->pays(board)))
            return special[i];
    return &walk_in_order;
}

size_t walk_dead_end_bytes(const budget *limits, size_t walkers) {
    uint64_t share = budget_bytes_left(limits) / MEMORY_SHARE_DIVISOR / walkers;
    return (size_t)MIN(share, SIZE_MAX);
}

gw_status walk_plan_make(walk_plan *self, const walk_method *method, const tile_board *board, pool *owner,
                         gw_reason *why) {
    *self = (walk_plan){.method = method, .board = board};
    return method->prepare(self, owner, why);
}

gw_status walker_open(walker **made, const walk_plan *plan, walk_options options, pool *owner, gw_reason *why) {
    TRY(plan->method->open(made, plan, options, owner, why));
    (*made)->method = plan->method;
    TRY_NEW((*made)->pieces, board_most_pieces(plan->board) + WORDS_APART, owner, why);
    return GW_OK;
}

static gw_status poll_now(walker *self, budget *limits, gw_reason *why) {
    self->work_at_poll = self->work_done;
    return budget_poll(limits, why);
}

gw_status walker_seek(walker *self, uint64_t work, budget *limits, walk_event *event, gw_reason *why) {
    *event = WALK_PAUSED;
    while (work > 0 && *event == WALK_PAUSED) {
        /* Where events come close together it never pauses, so the work is counted across calls. */
        if (self->work_done - self->work_at_poll >= WALK_WORK_A_POLL)
            TRY(poll_now(self, limits, why));

        int64_t stretch = (int64_t)MIN(work, WALK_WORK_A_POLL);
        int64_t left = stretch;
        *event = walker_next(self, &left);

        work -= (uint64_t)stretch;
        self->work_done += (uint64_t)(stretch - left);

        /* An event is handed on even if the time is up. */
        if (*event == WALK_PAUSED)
            TRY(poll_now(self, limits, why));
    }
    return GW_OK;
}
