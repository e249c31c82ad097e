/* The two figures by which a colouring's look is told. */
#ifndef COLOUR_LOOKS_MEASURE_H
#define COLOUR_LOOKS_MEASURE_H

#include "colour/problem.h"

typedef struct colour_looks {
    /* The nearest two cells of one colour. Colours that may touch are left out, unless all may. */
    bool has_twins;
    uint32_t twins[2];
    uint64_t spacing; /* as layout_spacing gives it */

    /* The longest run of one colour; 0 if no cell is filled. */
    uint32_t run_length;
    uint32_t run_start;
} colour_looks;

/* `cells` has a colour for each place, or any mark. The time limit does not end this. */
gw_status colour_measure_looks(const colour_problem *problem, const colour_id *cells, budget *limits,
                               colour_looks *looks, gw_reason *why);

#endif
