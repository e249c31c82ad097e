/* The moves that are worth trying for one cell. */
#ifndef COLOUR_SCORE_OFFERS_H
#define COLOUR_SCORE_OFFERS_H

#include "colour/score/plan.h"

/* Whoever is offered moves starts their own struct with one of these. */
typedef struct move_taker {
    colour_plan *plan;
    uint32_t cell;
    uint32_t most_partners; /* that are drawn by lot: so many empty cells, and so many of any kind */

    /* Is a trade with this cell of any interest? It is the cell itself for a change of colour. */
    bool (*wants)(const struct move_taker *self, uint32_t partner);

    /* Sees a move, and the score that it would give. True if no more are wanted. */
    bool (*take)(struct move_taker *self, const plan_move *move, const colour_score *after);
} move_taker;

void offer_moves(move_taker *taker);

/* Only those with one partner, which is the cell itself for changes of colour. */
void offer_moves_with(move_taker *taker, uint32_t partner);

#endif
