/* The list of moves in a revised seating, worked through as an agent would. */
#ifndef CROSS_SEAT_MOVES_H
#define CROSS_SEAT_MOVES_H

#include "cross/seat/history.h"

/* `json` must list those who moved, once each, and each new seat must be empty by then unless it starts a ring. */
void check_moves(const trip *job, const history *past, const seating *answer, const char *json);

#endif
