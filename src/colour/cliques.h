/* Cutting cells into cliques: sets that are all near each other under one rule, and so hold each of its groups at most
 * once. The fewer the cliques, the tighter the bound on how often a colour can appear. */
#ifndef COLOUR_CLIQUES_H
#define COLOUR_CLIQUES_H

#include "colour/board.h"

typedef struct clique_cutter {
    colour_board *board;
    pool *memory;
    uint8_t *usable;  /* the cells to cut up */
    uint32_t *labels; /* NULL, or for each usable cell afterwards: its clique's number, from 1 */
    uint32_t label_count;
    uint32_t *by_line, *along_line, *sums;
} clique_cutter;

gw_status cliques_open(clique_cutter *self, colour_board *board, bool labels, pool *memory, gw_reason *why);

/* Makes usable the cells that have, or could take, one of this set of colours. */
void cliques_choose(clique_cutter *self, const uint64_t *colours);

/* The most usable cells that `groups` of the index-th rule's groups can fill between them, as far as its cliques show.
 */
gw_status cliques_bound(clique_cutter *self, uint32_t index, uint32_t groups, uint64_t *bound, gw_reason *why);

#endif
