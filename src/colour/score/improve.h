/* Making a plan with people better in its aims, by moves that leave it no worse in its rules. */
#ifndef COLOUR_SCORE_IMPROVE_H
#define COLOUR_SCORE_IMPROVE_H

#include "colour/score/repair.h"

/* Lowers one aim, and no term before it rises. It stops early at `floor`. Even on failure, the plan is whole and is no
 * worse than it was. */
gw_status improve_aim(repairer *repair, score_term aim, int64_t floor, gw_reason *why);

/* The same, for a small part of the work: where a better method waits, or the plan is one of many. */
gw_status improve_aim_briefly(repairer *repair, score_term aim, int64_t floor, gw_reason *why);

#endif
