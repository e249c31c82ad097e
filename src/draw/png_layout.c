#include "draw/png_layout.h"

#include "draw/band.h"
#include "draw/typeset.h"

enum { WANTED_WIDTH = 2000, MOST_CELL_SIZE = 40, MARGIN = 16 };
enum { MOST_LEGEND_ENTRIES = 200, LEAST_WIDTH_FOR_TEXT = 440 };
enum { TITLE_SCALE = 3, NAME_SCALE = 2, HEADING_LINE_DOTS = GLYPH_HEIGHT + 4 };

_Static_assert(MOST_CELL_SIZE >= TITLE_SCALE * HEADING_LINE_DOTS, "no line is taller than a cell");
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

    layout->width = MAX(layout->width, LEAST_WIDTH_FOR_TEXT);
    size_t fitting = (layout->width - layout->margin) / layout->legend_step;
    layout->legend_across = MAX(fitting, 1);

    layout->legend_rows = divide_rounding_up(drawing->legend_count, layout->legend_across);
    layout->height += layout->legend_rows * LEGEND_ROW_HEIGHT;
}

text_span take_heading_line(const image_layout *layout, const image_heading *heading, text_span *rest) {
    size_t columns = (layout->width - 2 * layout->margin) / (GLYPH_STEP * heading->scale);
    return typeset_take_columns(rest, (unsigned)columns);
}

static gw_status add_heading(image_layout *layout, const char *text, size_t scale, pool *owner, image_heading *heading,
                             gw_reason *why) {
    *heading = (image_heading){.scale = scale, .line_height = scale * HEADING_LINE_DOTS};
    TRY(band_spell(text ? text : "", owner, &heading->text, why));

    for (text_span rest = text_of(heading->text); rest.size; layout->height += heading->line_height)
        take_heading_line(layout, heading, &rest);
    return GW_OK;
}

static gw_status add_headings(image_layout *layout, const picture *drawing, gw_reason *why) {
    bool has_names = drawing->panel_count > 1 && !drawing->is_contact_sheet;
    if (has_names || drawing->has_own_title)
        layout->width = MAX(layout->width, LEAST_WIDTH_FOR_TEXT);

    const char *title = drawing->has_own_title ? drawing->title : NULL;
    TRY(add_heading(layout, title, TITLE_SCALE, drawing->memory, &layout->title, why));
    if (!has_names)
        return GW_OK;

    TRY_NEW(layout->names, drawing->panel_count, drawing->memory, why);
    for (size_t i = 0; i < drawing->panel_count; i++)
        TRY(add_heading(layout, drawing->panels[i].title, NAME_SCALE, drawing->memory, &layout->names[i], why));
    return GW_OK;
}

gw_status lay_out_image(const picture *drawing, image_layout *layout, gw_reason *why) {
    sheet_plan sheet = plan_sheet(drawing);
    size_t panels_down = divide_rounding_up(drawing->panel_count, sheet.across);
    uint64_t cells_across = (uint64_t)sheet.across * sheet.slot_width;
    uint64_t cells_down = (uint64_t)panels_down * sheet.slot_height;
    size_t cell_size = choose_cell_size(cells_across, cells_down);

    /* One panel at a pixel a cell is drawn bare, with no margin or legend, so that the image is exactly the grid. */
    bool is_bare = cell_size == 1 && drawing->panel_count <= 1 && !drawing->has_own_title;
    size_t margin = is_bare ? 0 : MARGIN;

    *layout = (image_layout){
        .sheet = sheet,
        .width = (size_t)cells_across * cell_size + (sheet.across + 1) * margin,
        .height = (size_t)cells_down * cell_size + (panels_down + 1) * margin,
        .cell_size = cell_size,
        .margin = margin,
        .panel_step = sheet.slot_width * cell_size + margin,
        .tallest_band = is_bare ? 1 : MOST_CELL_SIZE,
    };

    if (!is_bare && drawing->legend_count > 0 && drawing->legend_count <= MOST_LEGEND_ENTRIES)
        add_legend(layout, drawing);
    return add_headings(layout, drawing, why);
}
