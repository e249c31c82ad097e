/* How each colour looks in a picture: its fill, and its short label. */
#ifndef FORMAT_COLOUR_WRITE_SAMPLES_H
#define FORMAT_COLOUR_WRITE_SAMPLES_H

#include "draw/picture.h"
#include "format/colour/read/input.h"

static inline bool colour_has_no_versions(const colour_problem *problem) {
    return problem->people && problem->people->have_no_versions;
}

/* Makes a cell for each named colour, in the picture's memory. */
gw_status colour_make_samples(const colour_input *given, const picture *drawing, picture_cell **samples,
                              gw_reason *why);

#endif
