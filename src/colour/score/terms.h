/* What each term of the score costs. A cost is either charged to a cell, for what is in it and near it, or is worked
 * out from a tally over the whole plan. */
#ifndef COLOUR_SCORE_TERMS_H
#define COLOUR_SCORE_TERMS_H

#include "colour/score/plan.h"

gw_status terms_open(colour_plan *plan, bool counts_splits, gw_reason *why);

/* Sets the tallies and the score to those of a board that is all blank. */
void terms_start(colour_plan *plan);

/* With a sign of 1 once the cell has been put, and -1 before it is lifted. The first keeps the plan's own score. */
void terms_tally(colour_plan *plan, uint32_t cell, int sign);
void terms_charge(const colour_plan *plan, uint32_t cell, int sign, colour_score *score);

/* What is charged to one cell, with the breaks in its person's runs. */
colour_score terms_of_cell(const colour_plan *plan, uint32_t cell);
bool terms_cell_has_fault(const colour_plan *plan, uint32_t cell);

/* Who is too near one member is seen from the other members or from the cells that are near, whichever are fewer. */
uint32_t terms_looks_for(const colour_company *company);

/* Would the counts be nearer to the quotas, or the shares more even, if a cell of this colour had some other? */
bool terms_colour_is_in_excess(const colour_plan *plan, colour_id colour);

#endif
