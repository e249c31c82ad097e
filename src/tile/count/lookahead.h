/* Telling early that a position leads nowhere. It pays for a few awkward forms, which seldom fit. */
#ifndef TILE_COUNT_LOOKAHEAD_H
#define TILE_COUNT_LOOKAHEAD_H

#include "base/cpu.h"
#include "tile/board.h"

enum { LOOKAHEAD_LANES = 4, LOOKAHEAD_MOST_BATCHES = 4, LOOKAHEAD_MOST_AREA = 16 };

/* The forms, in batches that are worked on side by side. */
typedef struct lookahead {
    uint32_t area; /* of every form; 0 if this stock is not one to look ahead for */
    uint32_t batch_count;
    uint64_t offsets[LOOKAHEAD_MOST_BATCHES][LOOKAHEAD_MOST_AREA][LOOKAHEAD_LANES];
    uint64_t in_use[LOOKAHEAD_MOST_BATCHES][LOOKAHEAD_LANES];
    cpu_path path;
} lookahead;

void lookahead_build(lookahead *self, const tile_board *board, cpu_path path);

/* Given which of the 128 places from the first open one are closed: is there no way to cover all the others? */
bool lookahead_is_dead_end(const lookahead *self, uint64_t near, uint64_t far);

#endif
