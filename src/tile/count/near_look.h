/* The look-ahead of walk/lookahead.h, cut down for a table that is narrow. It sees only 128 places, and tells only
 * whether they are a dead end, but it takes a third of the time: each lane of a vector is a form, not a run of places.
 */
#ifndef TILE_COUNT_NEAR_LOOK_H
#define TILE_COUNT_NEAR_LOOK_H

#include "base/cpu.h"
#include "tile/walk/bits.h"

enum { NEAR_LANES = 4, NEAR_MOST_BATCHES = 4, NEAR_MOST_AREA = 16 };

/* The forms, in batches that are worked on side by side. */
typedef struct near_look {
    uint32_t area; /* of every form */
    uint32_t batch_count;
    uint64_t offsets[NEAR_MOST_BATCHES][NEAR_MOST_AREA][NEAR_LANES];
    uint64_t is_form[NEAR_MOST_BATCHES][NEAR_LANES]; /* all ones, but for the spare lanes of the last batch */
    cpu_path path;
} near_look;

/* Are the forms few, of one area, and within a word each? */
bool near_look_is_sound(const tile_board *board);

void near_look_build(near_look *self, const tile_board *board, cpu_path path);

/* Given the places that are covered from the first open one on: is there no way to cover all the others near it? */
bool near_look_sees_dead_end(const near_look *self, const closed_bits *closed, int32_t place, uint64_t covered);

#endif
