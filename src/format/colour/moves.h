/* Who has moved since the plan that a job revises. */
#ifndef FORMAT_COLOUR_MOVES_H
#define FORMAT_COLOUR_MOVES_H

#include "format/colour/input.h"
#include "gridwright/people.h"

/* False if the person has not moved. The move's new place may be named in the buffer. */
bool colour_move_of(const colour_input *given, const colour_answer *answer, size_t person, char buffer[PLACE_NAME_SIZE],
                    gw_move *move);

/* How many have moved, whether they had to, and a line for each. */
void colour_note_moves(const colour_input *given, const colour_answer *answer, notes *summary);

#endif
