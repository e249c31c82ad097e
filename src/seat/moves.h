/* The moves of a revision, in an order that they can be carried out in. */
#ifndef SEAT_MOVES_H
#define SEAT_MOVES_H

#include "seat/answer.h"

/* Sets `moves` and `move_count` from where the flight's passengers sat and now sit. */
gw_status seat_list_moves(seat_answer *answer, pool *owner, gw_reason *why);

#endif
