/* Cutting cells into cliques: sets that are all near each other under one rule, and so hold each of its groups at most
 * once. The fewer the cliques, the tighter the bound on how often a colour can appear. */
#ifndef COLOUR_BOUNDS_CLIQUES_H
#define COLOUR_BOUNDS_CLIQUES_H

#include "colour/board.h"

typedef struct clique_cutter {
    colour_board *board;
    uint8_t *usable; /* 1 for the cells to cut up: the caller sets these, or calls cliques_choose */

    /* The caller may give an array of the board's size. After each cut, it then has the number of each usable cell's
     * clique, from 1 to `label_count`. */
    uint32_t *labels;
    uint32_t label_count;

    /* Scratch, for cutting boxes. Each counts from a line, or a position in the band, to the end. */
    uint32_t *board_bounds, *band_bounds, *band_cells;
} clique_cutter;

gw_status cliques_open(clique_cutter *self, colour_board *board, pool *owner, gw_reason *why);

/* Makes usable the cells that have, or could take, one of this set of colours. */
void cliques_choose(clique_cutter *self, const uint64_t *colours);

/* The most usable cells that `groups` of the rule's groups can fill between them, as far as its cliques show. */
gw_status cliques_bound(clique_cutter *self, uint32_t rule, uint32_t groups, uint64_t *bound, gw_reason *why);

#endif
