/* From a job's options and files to a colouring problem. */
#ifndef FORMAT_COLOUR_READ_INPUT_H
#define FORMAT_COLOUR_READ_INPUT_H

#include "format/colour/read/parts.h"
#include "format/colour/read/people.h"

/* It points into itself, so it must stay in place. */
typedef struct colour_input {
    colour_list colours;
    colour_problem problem;
    colour_hall hall;
    people_input *people; /* NULL if there is no roster */
    printed_parts parts;
} colour_input;

gw_status colour_input_read(colour_input *self, workspace *work, gw_reason *why);

#endif
