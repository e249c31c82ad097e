/* Goes through tilings one by one, always covering the first open place next. It can stop and go on later. */
#ifndef TILE_COUNT_WALKER_H
#define TILE_COUNT_WALKER_H

#include "tile/count/sieve.h"

typedef struct walker {
    const sieve *fits;
    const tile_board *board;
    uint64_t *closed, *usable; /* the places, and the forms whose kind is not used up */
    tally stock;

    board_piece *pieces;
    uint64_t *untried; /* a set of forms for each depth */
    size_t depth, floor, ceiling;
    bool is_fresh; /* the position has not been looked at yet */

    /* Where pieces are reused, the same outline comes up again and again; so those that led nowhere are remembered. */
    struct dead_end *dead_ends;
    size_t dead_end_count;
    size_t fruitful; /* every position above this depth has led to a tiling */
    bool looks_ahead;
} walker;

typedef enum walk_event { WALK_TILING, WALK_CEILING, WALK_PAUSED, WALK_DONE } walk_event;

gw_status walker_open(walker *self, const sieve *fits, size_t dead_end_bytes, pool *owner, gw_reason *why);

/* Starts from these pieces, and goes no deeper than `ceiling` pieces in all. */
void walker_start(walker *self, const board_piece *laid, size_t count, size_t ceiling);

/* The pieces of a tiling, or of a position at the ceiling, are the first `depth`. */
walk_event walker_next(walker *self, uint64_t *steps_left);

#endif
