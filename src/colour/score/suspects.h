/* The cells that a walk should look at, so that it need not go through the whole plan at each step. A cell comes in
 * whenever a move may have given cause, and goes out when it is drawn and turns out to have none. */
#ifndef COLOUR_SCORE_SUSPECTS_H
#define COLOUR_SCORE_SUSPECTS_H

#include "colour/cell_list.h"
#include "colour/score/plan.h"

typedef struct suspect_list {
    colour_plan *plan;
    cell_list list;
} suspect_list;

gw_status suspects_open(suspect_list *self, colour_plan *plan, gw_reason *why);
void suspects_clear(suspect_list *self);
void suspects_add_all(suspect_list *self);

/* Adds a cell that has changed, and those that it may now have a fault with. */
void suspects_add_around(suspect_list *self, uint32_t cell);

/* One that has cause, drawn by lot; OFF_THE_BOARD if none has. */
uint32_t suspects_draw(suspect_list *self, bool (*has_cause)(const colour_plan *plan, uint32_t cell));

#endif
