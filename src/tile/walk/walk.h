/* Going through the tilings of a board one by one. Finding stops at the first, listing hands each over, and counting
 * counts them. A walk can pause and go on later, and its order depends on the job alone.
 *
 *     walk_plan plan;
 *     walker *walk;
 *     TRY(walk_plan_make(&plan, walk_choose(&board, limits), &board, scratch, why));
 *     TRY(walker_open(&walk, &plan, (walk_options){0}, scratch, why));
 *     walker_start(walk, NULL, 0);
 *     for (int64_t work = 1000; walker_next(walk, &work) == WALK_TILING;)
 *         ... walk->pieces ...
 *
 * *Work* is counted in one unit by every search for a tiling, so that they can take turns. It is a few nanoseconds. */
#ifndef TILE_WALK_WALK_H
#define TILE_WALK_WALK_H

#include "tile/board.h"

enum { WALK_WORK_A_POLL = 1 << 18 };

typedef enum walk_event { WALK_TILING, WALK_CEILING, WALK_PAUSED, WALK_DONE } walk_event;

typedef struct walk_options {
    size_t dead_end_bytes; /* for remembering where there was no way on */
    bool wants_any;        /* one tiling is enough, so the order may be whatever finds one soonest */
    uint64_t seed;         /* varies that order, in a walk that can */
    size_t ceiling;        /* for `walk_in_order`: go no deeper than so many pieces after the start; 0 if no limit */
} walk_options;

/* Each method has more fields after these. One thread at a time may use it. */
typedef struct walker {
    const struct walk_method *method;
    board_piece *pieces; /* of the tiling that it has come to */
    size_t depth;        /* how many they are */

    /* If the caller sets `only_counts`, a method may add a tiling to `passed` instead of stopping at it. */
    bool only_counts;
    uint64_t passed;

    uint64_t work_done, work_at_poll; /* in all its calls of walker_seek: so far, and when it last polled */
} walker;

/* What the walkers of one board share. They only read it. */
typedef struct walk_plan {
    const struct walk_method *method;
    const tile_board *board;
    void *tables; /* the method's own */
} walk_plan;

typedef struct walk_method {
    const char *name;  /* by which tests steer to it */
    const char *words; /* for a summary, after "by" */
    bool (*is_sound)(const tile_board *board);
    bool (*pays)(const tile_board *board);

    /* May a walk start from a piece that lies anywhere? It then has no memory for dead ends. Otherwise each piece that
     * it starts from covers the first place that was open. */
    bool starts_anywhere;

    gw_status (*prepare)(walk_plan *plan, pool *owner, gw_reason *why);
    gw_status (*open)(walker **made, const walk_plan *plan, walk_options options, pool *owner, gw_reason *why);
    void (*start)(walker *self, const board_piece *laid, size_t count);
    walk_event (*next)(walker *self, int64_t *work_left);
} walk_method;

extern const walk_method walk_skyline, walk_corners, walk_batches, walk_forcing, walk_in_order;

/* The quickest that is sound for this board. */
const walk_method *walk_choose(const tile_board *board, const budget *limits);

/* What each of so many walkers may have for its dead ends. */
size_t walk_dead_end_bytes(const budget *limits, size_t walkers);

gw_status walk_plan_make(walk_plan *self, const walk_method *method, const tile_board *board, pool *owner,
                         gw_reason *why);
gw_status walker_open(walker **made, const walk_plan *plan, walk_options options, pool *owner, gw_reason *why);

/* It will go through the tilings that have these pieces. */
static inline void walker_start(walker *self, const board_piece *laid, size_t count) {
    self->method->start(self, laid, count);
}

/* Goes on to the next tiling. It pauses once the work is used up, which may leave a little less than none. */
static inline walk_event walker_next(walker *self, int64_t *work_left) {
    return self->method->next(self, work_left);
}

/* The same, for the calling thread, which polls the budget as it goes. */
gw_status walker_seek(walker *self, uint64_t work, budget *limits, walk_event *event, gw_reason *why);

#endif
