/* Who has moved since the plan that a job revises. */
#ifndef FORMAT_COLOUR_WRITE_MOVES_H
#define FORMAT_COLOUR_WRITE_MOVES_H

#include "format/colour/read/input.h"
#include "gridwright/people.h"

/* The move of the answer's index-th mover. Their new place may be named in the buffer. */
gw_move colour_move_of(const colour_input *given, const colour_answer *answer, size_t index,
                       char buffer[PLACE_NAME_SIZE]);

/* How many have moved, whether they had to, and a line for each. */
void colour_note_moves(const colour_input *given, const colour_answer *answer, notes *summary);

#endif
