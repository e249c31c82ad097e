#include "draw/png_layout.h"

#include "draw/band.h"
#include "format/text/text.h"

enum { WANTED_WIDTH = 2000, MOST_CELL_SIZE = 40, MARGIN = 16 };
enum { MOST_LEGEND_ENTRIES = 200, LEAST_WIDTH_FOR_LEGEND = 440 };

_Static_assert(MOST_CELL_SIZE >= MARGIN && MOST_CELL_SIZE >= (int)LEGEND_ROW_HEIGHT, "no band is taller than a cell");

static size_t divide_rounding_up(size_t count, size_t divisor) {
    return (count + divisor - 1) / divisor;
}

/* Cells shrink, down to one pixel, to keep the picture within the wanted width and within twice that in height. */
static size_t choose_cell_size(uint64_t cells_across, uint64_t cells_down) {
    uint64_t fitting = WANTED_WIDTH / MAX(cells_across, cells_down / 2);
    uint64_t visible = MAX(fitting, 1);
    return (size_t)MIN(visible, MOST_CELL_SIZE);
}

/* Every entry has as much width as the longest needs. A narrow picture is widened for them. */
static void add_legend(image_layout *layout, const picture *drawing) {
    size_t longest = 0;
    for (size_t i = 0; i < drawing->legend_count; i++) {
        size_t length = text_length(text_of(drawing->legend[i].text));
        longest = MAX(longest, length);
    }
    size_t longest_width = longest * GLYPH_STEP * LEGEND_TEXT_SCALE;
    layout->legend_step = longest_width + 2 * LEGEND_SAMPLE_SIZE; /* the sample, and as much again in gaps */

    layout->width = MAX(layout->width, LEAST_WIDTH_FOR_LEGEND);
    size_t fitting = (layout->width - layout->margin) / layout->legend_step;
    layout->legend_across = MAX(fitting, 1);

    layout->legend_rows = divide_rounding_up(drawing->legend_count, layout->legend_across);
    layout->height += layout->legend_rows * LEGEND_ROW_HEIGHT;
}

image_layout lay_out_image(const picture *drawing) {
    sheet_plan sheet = plan_sheet(drawing);
    size_t panels_down = divide_rounding_up(drawing->panel_count, sheet.across);
    uint64_t cells_across = (uint64_t)sheet.across * sheet.slot_width;
    uint64_t cells_down = (uint64_t)panels_down * sheet.slot_height;
    size_t cell_size = choose_cell_size(cells_across, cells_down);

    /* One panel at a pixel a cell is drawn bare, with no margin or legend, so that the image is exactly the grid. */
    bool is_bare = cell_size == 1 && drawing->panel_count <= 1;
    size_t margin = is_bare ? 0 : MARGIN;

    image_layout layout = {
        .sheet = sheet,
        .width = (size_t)cells_across * cell_size + (sheet.across + 1) * margin,
        .height = (size_t)cells_down * cell_size + (panels_down + 1) * margin,
        .cell_size = cell_size,
        .margin = margin,
        .panel_step = sheet.slot_width * cell_size + margin,
        .tallest_band = is_bare ? 1 : MOST_CELL_SIZE,
    };

    if (!is_bare && drawing->legend_count > 0 && drawing->legend_count <= MOST_LEGEND_ENTRIES)
        add_legend(&layout, drawing);
    return layout;
}
