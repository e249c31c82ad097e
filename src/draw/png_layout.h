/* Where things go in a PNG: rows of panels with margins round them, and below those the legend. Lengths are in
 * pixels. */
#ifndef DRAW_PNG_LAYOUT_H
#define DRAW_PNG_LAYOUT_H

#include "draw/render.h"

/* An entry of the legend is a sample cell with its text to the right. */
enum {
    LEGEND_ROW_HEIGHT = 32,
    LEGEND_SAMPLE_SIZE = 26,
    LEGEND_TEXT_X = LEGEND_SAMPLE_SIZE + 8,
    LEGEND_TEXT_Y = 6,
    LEGEND_TEXT_SCALE = 2,
};

typedef struct image_layout {
    sheet_plan sheet;
    size_t width, height;
    size_t cell_size, margin;
    size_t panel_step; /* from one panel's left edge to the next one's */

    size_t legend_rows; /* 0 if the legend is left out */
    size_t legend_across, legend_step;

    size_t tallest_band; /* no row of cells, margin or row of the legend is taller */
} image_layout;

image_layout lay_out_image(const picture *drawing);

#endif
