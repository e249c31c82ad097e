/* Who has moved since the answer that a seating revises. */
#ifndef FORMAT_SEAT_MOVES_H
#define FORMAT_SEAT_MOVES_H

#include "format/seat/input.h"
#include "gridwright/people.h"
#include "seat/answer.h"

/* The answer's index-th move. The new seat may be named in the buffer. */
gw_move seat_move_of(const seat_answer *answer, size_t index, char buffer[SEAT_NAME_SIZE]);

/* Was the earlier layout guessed, and does someone move who was not forced to? Then fewer moves might do. */
bool seat_moves_rest_on_guess(const seat_input *given, const seat_answer *answer);

/* How many move, how many are new or gone, and a line for each move. */
void seat_note_moves(const seat_input *given, const seat_answer *answer, notes *summary);

#endif
