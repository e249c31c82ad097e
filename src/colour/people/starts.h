/* The quick ways of seating people. Each makes a start, deals the people to it, and repairs that for one turn. With
 * `*found` the seater's plan is legal. */
#ifndef COLOUR_PEOPLE_STARTS_H
#define COLOUR_PEOPLE_STARTS_H

#include "colour/people/seater.h"

gw_status people_by_revising(seater *self, bool *found, gw_reason *why);
gw_status people_by_parties(seater *self, bool *found, gw_reason *why);
gw_status people_by_setting_aside(seater *self, bool *found, gw_reason *why);
gw_status people_by_rooms(seater *self, bool *found, gw_reason *why);

/* This one may also prove that there is no plan, as there is no colouring. */
gw_status people_by_colouring_first(seater *self, bool *found, gw_reason *why);

/* A copy of the problem, for this turn, without the reserved places that the matching leaves empty. */
gw_status people_close_reserved(seater *self, const people_match *ideal, colour_problem *copy, gw_reason *why);

/* Colours each room of such a copy by itself. `counts` has a number for each colour, room after room. `*failed` is the
 * first room that could not be done, or NO_ROOM; and then the people have been dealt, and repaired. */
gw_status people_fill_rooms(seater *self, const colour_problem *copy, const uint32_t *counts, uint32_t *failed,
                            bool *found, gw_reason *why);

#endif
