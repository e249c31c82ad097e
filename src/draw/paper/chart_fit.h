/* How a room is shared out over pages. */
#ifndef DRAW_PAPER_CHART_FIT_H
#define DRAW_PAPER_CHART_FIT_H

#include "draw/desk_plan.h"

/* What a page has for the chart, in points. */
typedef struct chart_space {
    unsigned width, height;
} chart_space;

/* Runs of columns, or of rows. Run k goes from starts[k] up to starts[k + 1]. */
typedef struct chart_runs {
    uint32_t *starts;
    uint32_t count;
} chart_runs;

typedef struct chart_fit {
    bool is_sideways;
    unsigned type_size; /* of its text on paper, in tenths of a point */
    chart_runs across, down;
} chart_fit;

/* Finds the fewest pages on which the text is 7 points or more, and then the largest text. It sets the plan's sizes. */
gw_status chart_fit_find(desk_plan *plan, chart_space upright, chart_space sideways, const picture *drawing,
                         chart_fit *fit, gw_reason *why);

/* A length of the plan, in points on paper. */
unsigned chart_fit_points(const chart_fit *fit, unsigned length);

#endif
