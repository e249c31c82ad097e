/* Where things go in a PNG: any title, rows of panels with margins round them, and below those the legend.
 * Lengths are in pixels. */
#ifndef DRAW_PNG_LAYOUT_H
#define DRAW_PNG_LAYOUT_H

#include "draw/png_numbers.h"
#include "draw/render.h"
#include "format/text/text.h"

/* An entry of the legend is a sample cell with its text to the right. */
enum { LEGEND_TEXT_GAP = 8, LEGEND_TEXT_SCALE = 2 };

/* The title, or a room's name. */
typedef struct image_heading {
    const char *text; /* in ASCII; "" if there is none */
    size_t scale;
    size_t line_height;
} image_heading;

typedef struct image_layout {
    sheet_plan sheet;
    size_t width, height;
    cell_shape shape, sample_shape; /* of a cell, and of one in the legend */
    grid_numbers numbers;
    size_t margin;
    size_t panel_step; /* from one panel's left edge to the next one's */

    image_heading title;
    image_heading *names; /* of each panel; NULL unless there are several rooms */

    const char **legend_texts;
    size_t legend_rows; /* 0 if the legend is left out */
    size_t legend_across, legend_step, legend_row_height;

    size_t tallest_band; /* no row of cells, margin or row of the legend is taller */
} image_layout;

gw_status lay_out_image(const picture *drawing, image_layout *layout, gw_reason *why);

/* Takes as much of a heading's text as fits across the image. */
text_span take_heading_line(const image_layout *layout, const image_heading *heading, text_span *rest);

#endif
