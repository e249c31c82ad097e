/* What a result of `colour` keeps, and how the output formats see it. */
#ifndef FORMAT_COLOUR_WRITE_VIEW_H
#define FORMAT_COLOUR_WRITE_VIEW_H

#include "format/colour/read/input.h"

typedef struct colour_outcome {
    colour_input given;
    colour_answer answer;
} colour_outcome;

/* Their state is a colour_outcome. */
extern const view_functions colour_view;

#endif
