/* What a result of `seat` keeps, and how the output formats see it. */
#ifndef FORMAT_SEAT_VIEW_H
#define FORMAT_SEAT_VIEW_H

#include "format/seat/input.h"
#include "seat/answer.h"

typedef struct seat_outcome {
    seat_input given;
    seat_answer answer;
    char seat_names[CABIN_MOST_WIDTH][SEAT_NAME_SIZE]; /* of the cells that were last asked for */
} seat_outcome;

/* Their state is a seat_outcome. */
extern const view_functions seat_view;

#endif
