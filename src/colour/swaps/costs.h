/* A table of what each cell would cost in each colour, so that a swap is priced without looking at any neighbour. A
 * clash costs its weight, which starts at 1. In a grid that is being revised, a changed cell has a price too. */
#ifndef COLOUR_SWAPS_COSTS_H
#define COLOUR_SWAPS_COSTS_H

#include "colour/cell_list.h"

enum { MOST_EXTRA_WEIGHT = 4096, PRICE_OF_A_CHANGE = 1 };

typedef struct cost_table {
    colour_board *board;
    uint32_t *movable;
    uint32_t movable_count;

    int32_t *costs;          /* get them from costs_in */
    int32_t *own_costs;      /* of each cell, in the colour that it has */
    uint16_t *extra_weights; /* of each cell's forward links; a pair of cells weighs 1 and this */
    uint16_t *run_weights;   /* likewise, of the stretches that start at each cell */

    cell_list suspects; /* every movable cell that clashes, and some that no longer do */

    uint64_t clashes; /* pairs, and stretches that are too long */
    uint64_t changes; /* cells that are not as they were */
    uint64_t raises;
} cost_table;

/* Is it of a size worth making? */
bool costs_fit(const colour_board *board);

/* The board is full. */
gw_status costs_open(cost_table *self, colour_board *board, pool *owner, gw_reason *why);

void costs_repaint(cost_table *self, uint32_t cell, colour_id colour);

/* Makes each of the cell's clashes heavier. Now and then, all weights fade. */
gw_status costs_raise(cost_table *self, uint32_t cell, gw_reason *why);

/* Draws a movable cell that clashes. False if there is none. */
bool costs_draw_clashing(cost_table *self, uint32_t *cell);

/* What each cell would cost in this colour. */
static inline int32_t *costs_in(const cost_table *self, uint32_t colour) {
    return self->costs + (size_t)colour * self->board->size;
}

static inline bool link_leads_back(uint32_t link) {
    return link % 2 != 0;
}

/* A pair's weight is kept with the cell that comes first. */
static inline uint16_t *costs_extra_weight(const cost_table *self, uint32_t cell, uint32_t link) {
    const colour_board *board = self->board;
    uint32_t first = link_leads_back(link) ? cell + board->links[link].step : cell;
    return &self->extra_weights[(size_t)first * (board->link_count / 2) + link / 2];
}

static inline int32_t costs_weight(const cost_table *self, uint32_t cell, uint32_t link) {
    return 1 + *costs_extra_weight(self, cell, link);
}

/* The rest is for costs.c and run_costs.c. */

static inline bool costs_has_clash(const cost_table *self, uint32_t cell) {
    const colour_board *board = self->board;
    return self->own_costs[cell] > PRICE_OF_A_CHANGE * board_is_change(board, cell, board->paint[cell]);
}

/* To be called when a cell's colour or its costs have changed. */
static inline void costs_refresh(cost_table *self, uint32_t cell) {
    const colour_board *board = self->board;
    assert(board->paint[cell] != board->blank);
    self->own_costs[cell] = costs_in(self, board->paint[cell])[cell];

    if (costs_has_clash(self, cell) && board_is_loose(board, cell))
        cell_list_add(&self->suspects, cell);
}

static inline void costs_charge(cost_table *self, uint32_t cell, const uint64_t *colours, int32_t weight) {
    FOR_EACH_IN_SET(colour, colours, self->board->words)
        costs_in(self, colour)[cell] += weight;
}

/* Adds the costs of the stretches that start at a cell. */
void run_costs_add_from(cost_table *self, uint32_t cell);

/* Adds those of all the stretches through a cell, or with a sign of -1 takes them off. */
void run_costs_tally_through(cost_table *self, uint32_t cell, int sign);

void run_costs_raise(cost_table *self, uint32_t cell);

#endif
