/* The most even colouring of all is a lattice, and the eye picks that out at once. It shows as one short step that
 * leads from too many cells to a twin. Such a step gets a toll, which every pair of twins that it joins must pay, and
 * which rises until they are few enough. */
#ifndef COLOUR_LOOKS_REPEATS_H
#define COLOUR_LOOKS_REPEATS_H

#include "colour/looks/fields.h"

enum { MOST_REPEAT_STEPS = 256 };

/* It leads forward in reading order, and is given as from a row that is not shifted. */
typedef struct repeat_step {
    grid_step step;
    int32_t toll;
} repeat_step;

typedef struct repeat_watch {
    colour_board *board;
    const uint16_t *group;                /* of each colour: twins are of one */
    repeat_step steps[MOST_REPEAT_STEPS]; /* those with a toll come first */
    uint32_t step_count, tolled_count;
    int32_t highest_toll;
    uint32_t rows_a_count;        /* one row in so many is counted */
    double by_chance, most_share; /* of a step's pairs of cells that are twins */
} repeat_watch;

/* For a full board. */
void repeats_open(repeat_watch *self, colour_board *board, const field_facet *facet);

/* Counts each step's twins, and raises or lowers its toll by a part of `unit`. Sets `*shows` if any has too many. */
gw_status repeats_review(repeat_watch *self, int32_t unit, bool *shows, gw_reason *why);

/* What it adds to the tolls if the two swap their colours. */
int64_t repeats_price(const repeat_watch *self, const swap_end ends[2]);

#endif
