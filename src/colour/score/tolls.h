/* Fewer moves for a revised plan, where kicks have come to their end. */
#ifndef COLOUR_SCORE_TOLLS_H
#define COLOUR_SCORE_TOLLS_H

#include "colour/score/plan.h"

/* `best` is the plan as it stands, which must be legal. It comes out as the legal plan with the fewest moves that was
 * met, even on failure; `plan` is left where the walk ended. It stops early at `floor`. */
gw_status walk_with_tolls(colour_plan *plan, int64_t floor, colour_answer *best, gw_reason *why);

#endif
