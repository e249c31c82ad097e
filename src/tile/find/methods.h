/* The ways of finding one tiling. They take turns, and each gives GW_OK whether or not its turn found one, or
 * GW_IMPOSSIBLE with a proof. */
#ifndef TILE_FIND_METHODS_H
#define TILE_FIND_METHODS_H

#include "tile/board.h"

/* What the methods share. */
typedef struct tile_attempt {
    const tile_board *board;
    uint64_t seed;

    board_piece *pieces; /* can hold any tiling */
    size_t count;
    bool found;
    const char *method; /* in words, after "by" */
    bool is_most;       /* is it proven that no partial tiling covers more? */
} tile_attempt;

/* What one method keeps from turn to turn. Work is counted as in walk/walk.h. */
typedef struct tile_turn {
    pool *memory;
    void *state;                  /* its own; NULL at its first turn */
    void (*release)(void *state); /* set by a method whose state holds more than memory */

    uint64_t work;       /* what it may spend now */
    uint64_t most_work;  /* what it must not go past in all, even to finish a run that it has begun */
    uint64_t least_work; /* a method may set this, to wait until it has earned so much for its next turn */
    bool is_over;        /* it sets this if it has nothing more to try */
} tile_turn;

typedef gw_status tile_search_turn(tile_attempt *attempt, tile_turn *turn, gw_reason *why);

tile_search_turn tile_by_matching;     /* for dominoes */
tile_search_turn tile_by_greedy;       /* for a large region */
tile_search_turn tile_by_packing;      /* for rectangles that leave some of a rectangle uncovered */
tile_search_turn tile_by_joining;      /* for a whole rectangle, and no limited kind */
tile_search_turn tile_by_walking;      /* complete, as the next two are */
tile_search_turn tile_by_backtracking; /* for a region that is not large */
tile_search_turn tile_by_clauses;

/* Once the greedy method has had a turn of this much work, it has no more. */
static inline uint64_t greedy_last_work(const tile_board *board) {
    enum { BASE_WORK = 1 << 25, WORK_A_CELL = 8000 };
    return BASE_WORK + WORK_A_CELL * board->problem->free_count;
}

bool packing_is_sound(const tile_board *board);
bool joining_is_sound(const tile_board *board);

/* For a method whose pieces are in the attempt. */
static inline gw_status attempt_succeed(tile_attempt *self, const char *method) {
    self->found = true;
    self->method = method;
    return GW_OK;
}

/* For a method that has tried everything. */
gw_status attempt_exhaust(const tile_attempt *self, const char *method, gw_reason *why);

/* Adds a tiling of another problem with the same pieces, whose top left cell lies at this row and column of the board.
 */
void attempt_add_tiling(tile_attempt *self, uint32_t its_width, tiling found, int32_t top, int32_t left);

#endif
