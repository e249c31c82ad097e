/* The exact cover's search, over the whole region. It is best at packing many different pieces. A bad early choice can
 * cost it ages, so it is restarted often, each time in another order. */
#include <string.h>

#include "tile/find/cover.h"
#include "tile/find/methods.h"
#include "tile/walk/bits.h"

/* A run is a multiple of this many nodes. One run in LONG_RUN_PERIOD is a long one. */
enum { NODES_A_RESTART = 1500, LONG_RUN_PERIOD = 8 };

typedef struct backtracker {
    cover all;
    uint64_t runs;
    uint64_t earned; /* the work of all its turns so far, which the last run may overdraw */
} backtracker;

/* 1, 1, 2, 1, 1, 2, 4, ...: lengths of runs that are never far from the best fixed length (Luby and others).
 *
 * Terms count from 1. Term 2^k - 1 is 2^(k - 1), and after it the sequence starts again. */
static uint64_t luby(uint64_t index) {
    assert(index > 0);
    while (index & (index + 1)) {
        uint64_t highest_bit = (uint64_t)1 << (bits_to_hold(index) - 1);
        index -= highest_bit - 1;
    }
    return (index + 1) / 2;
}

/* Now and then a run is far longer, so that a search which must be exhaustive gets to its end. */
static uint64_t run_length(uint64_t run) {
    if (run % LONG_RUN_PERIOD == 0)
        return 2 * run;
    return luby(run);
}

gw_status tile_by_backtracking(tile_attempt *attempt, tile_turn *turn, gw_reason *why) {
    static const char method[] = "backtracking";
    backtracker *self = turn->state;
    if (!self) {
        TRY_NEW(self, 1, turn->memory, why);
        TRY(cover_open_whole(&self->all, attempt->board, attempt->seed, turn->memory, why));
        turn->state = self;
    }

    cover *all = &self->all;
    all->most_work = turn->most_work;
    self->earned += turn->work;

    cover_verdict verdict = COVER_GAVE_UP;
    while (verdict == COVER_GAVE_UP && all->work < MIN(self->earned, turn->most_work)) {
        uint64_t nodes = run_length(++self->runs) * NODES_A_RESTART + all->place_count;
        TRY(cover_search(all, nodes, &verdict, why));
    }

    if (verdict == COVER_GAVE_UP)
        return GW_OK;
    if (verdict == COVER_NONE)
        return attempt_exhaust(attempt, method, why);

    attempt->count = all->chosen_count;
    memcpy(attempt->pieces, all->chosen, all->chosen_count * sizeof *all->chosen);
    return attempt_succeed(attempt, method);
}
