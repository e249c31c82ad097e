/* A place that a piece can cover before the sweep comes to it has a bit of the table's index, which is its *slot*, from
 * the first move that can cover it until its own step. The slot is then given to a later place. So the table is changed
 * where it is, and a step changes only a few neighbouring bits. With dominoes on a board 3 wide:
 *
 *     # 1 2      Before the step at 1, the places 1, 2 and 3 have slots. If 1 is covered, its bit is just cleared.
 *     3 4 -      If not, a domino sets the bit of 2, or that of 4; and 4 has the slot that 1 gives up.
 *
 * Above the slots, the index has the counters of the limited kinds. */
#ifndef TILE_COUNT_DENSE_STEPS_H
#define TILE_COUNT_DENSE_STEPS_H

#include "tile/count/moves.h"

enum { MOST_INDEX_BITS = 40, MOST_STEP_BITS = 12 };

/* How many times larger a count may grow between two carries. */
enum { MOST_GROWTH = 1023 };

typedef struct dense_move {
    uint64_t slots; /* these must be clear, and it sets them */
    counted_kinds counted;
} dense_move;

typedef struct dense_step {
    int32_t place;
    uint64_t own_slot;   /* 0 if no earlier move can cover the place */
    uint64_t slots;      /* all that it reads or writes */
    uint64_t live_after; /* the slots that places then have */
    size_t first_move, move_count;
    bool has_counters; /* does a move change one? */
    uint64_t growth;   /* the most entries that it can add into one */
} dense_step;

typedef struct dense_steps {
    sweep_moves source;
    unsigned slot_count, counter_bits;

    dense_step *steps;
    dense_move *moves;
    size_t step_count, step_capacity, move_count, move_capacity;

    uint64_t *slot_of;      /* for each place; 0 if it never has one */
    int32_t *first_covered; /* for each place that has: the first place whose moves can cover it */
} dense_steps;

/* `*is_sound` is false if the board is past the limits above. */
gw_status dense_steps_list(dense_steps *self, const tile_board *board, const symmetry *fixing, pool *owner,
                           bool *is_sound, gw_reason *why);

/* For other lists of steps: a new step with no moves yet, and a move for the last step. */
gw_status dense_steps_add(dense_steps *self, dense_step step, pool *owner, gw_reason *why);
gw_status dense_steps_add_move(dense_steps *self, dense_move added, pool *owner, gw_reason *why);

#endif
