/* A revision as a linear program, in which a desk may be shared out in fractions. */
#ifndef COLOUR_PEOPLE_FRACTIONS_PROGRAM_H
#define COLOUR_PEOPLE_FRACTIONS_PROGRAM_H

#include "colour/people.h"
#include "linear/linear.h"

/* What a column stands for: somebody of one class sits in this place, in this colour. */
typedef struct fraction_seat {
    uint32_t place;
    colour_id colour;
    uint32_t person; /* if they keep a place or are in a company that is minded; otherwise NO_PERSON */
    uint32_t stayer; /* who would then not have moved, or NO_PERSON. The column gains 1 if there is one */
} fraction_seat;

typedef struct seating_program {
    linear_program linear;
    uint32_t seated_before; /* the moves are these people, less the gain */
    uint32_t lasting_rows;  /* the first rows, of places, quotas and blocks: a job's programs all have the same */
    bool has_dived;         /* then the ceiling no longer bounds the moves */

    uint32_t first_seat;  /* the first column that is a seat; those before it only serve the rows of parties */
    fraction_seat *seats; /* by column */
    size_t seat_capacity;
} seating_program;

/* Every legal plan is a choice of whole columns. A company is in the program only if it is minded, as each costs more
 * than a whole course does. `*fits` is false if it would not be of a size worth building. */
gw_status seating_program_build(seating_program *self, const colour_problem *problem, const bool *is_minded,
                                pool *memory, bool *fits, gw_reason *why);

#endif
