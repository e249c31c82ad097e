/* Runs on a board: cells in line that hold colours of one group. What every method asks of them is in board.h. */
#ifndef COLOUR_RUNS_H
#define COLOUR_RUNS_H

#include "colour/board.h"

/* Sets `runs` and `ways`, once the board's rooms are laid out and its colours are counted. */
gw_status board_make_runs(colour_board *board, pool *owner, gw_reason *why);

/* The most of these cells that one group can fill, as far as each way alone shows. */
uint64_t run_capacity(const colour_board *board, const board_run *run, const uint8_t *usable);

static inline const uint64_t *run_alike(const colour_board *board, const board_run *run, colour_id colour) {
    return run->alike + (size_t)colour * board->words;
}

/* How many cells in a row after this one, by this step, are of the group? It counts no further than the rule's most. A
 * margin is of no group, so it never leaves the board. */
static inline uint32_t run_beyond(const colour_board *board, const board_run *run, uint32_t cell, int32_t step,
                                  uint16_t group) {
    assert(group != COLOUR_NO_GROUP);
    uint32_t count = 0;
    for (uint32_t next = cell + step; count < run->most && run->group[board->paint[next]] == group; next += step)
        count++;
    return count;
}

/* How many stretches through the cell, by this step, would be just too long if it had this colour? */
static inline uint32_t run_count_stretches(const colour_board *board, const board_run *run, uint32_t cell, int32_t step,
                                           colour_id colour) {
    uint16_t group = run->group[colour];
    if (group == COLOUR_NO_GROUP)
        return 0;

    uint32_t length = run_beyond(board, run, cell, -step, group) + 1 + run_beyond(board, run, cell, step, group);
    return length - MIN(length, run->most);
}

#endif
