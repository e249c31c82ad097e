/* How many can be kept apart in a room, at most. `usable` has a mark for each of the problem's places, and all but
 * COLOUR_NO_CELL count. */
#ifndef COLOUR_PEOPLE_APART_H
#define COLOUR_PEOPLE_APART_H

#include "colour/problem.h"

/* Of whom no two are within this reach. */
gw_status room_holds_apart(const colour_problem *problem, uint32_t room, const colour_id *usable, grid_reach reach,
                           budget *limits, uint32_t *most, gw_reason *why);

/* Of any `colours` colours between them, under the problem's rules. */
gw_status room_holds_of_colours(const colour_problem *problem, uint32_t room, const colour_id *usable, uint32_t colours,
                                budget *limits, uint32_t *most, gw_reason *why);

#endif
