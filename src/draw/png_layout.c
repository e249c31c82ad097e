#include "draw/png_layout.h"

#include "draw/png_cells.h"
#include "draw/typeset.h"

enum { WANTED_WIDTH = 2000, WANTED_HEIGHT = 2 * WANTED_WIDTH, MARGIN = 16 };
enum { MOST_LEGEND_ENTRIES = 202, LEAST_WIDTH_FOR_TEXT = 440 };
enum { MOST_SEAT_WIDTH = 56, SEAT_SAMPLE_WIDTH = 32 }; /* in STYLE_SEATS, which has more to show */
enum { SAMPLE_WIDTH = 26, LEGEND_GAPS_ACROSS = 26, LEGEND_GAP_DOWN = 6 };
enum { TITLE_SCALE = 3, NAME_SCALE = 2, HEADING_LINE_DOTS = GLYPH_HEIGHT + 4 };
enum { TALLEST_TEXT_BAND = TITLE_SCALE * HEADING_LINE_DOTS };

_Static_assert(TALLEST_TEXT_BAND >= (int)MARGIN, "a band that holds a title holds a margin");

static const unsigned most_cell_width[LAYOUT_KINDS] = {
    [LAYOUT_SQUARE] = 40, [LAYOUT_BRICK] = 64, [LAYOUT_HEXAGON] = 42};

/* A pattern is read by its legend, so its samples are large enough for labels of the full size. */
static const unsigned pattern_sample_width[LAYOUT_KINDS] = {
    [LAYOUT_SQUARE] = 32, [LAYOUT_BRICK] = 52, [LAYOUT_HEXAGON] = 32};

static size_t divide_rounding_up(size_t count, size_t divisor) {
    return (count + divisor - 1) / divisor;
}

/* Cells shrink, down to one pixel, to keep the picture within the wanted width and height. */
static unsigned choose_square_size(picture_style style, uint64_t cells_across, uint64_t cells_down) {
    uint64_t fitting = WANTED_WIDTH / MAX(cells_across, cells_down / 2);
    uint64_t visible = MAX(fitting, 1);
    unsigned most = style == STYLE_SEATS ? MOST_SEAT_WIDTH : most_cell_width[LAYOUT_SQUARE];
    return (unsigned)MIN(visible, most);
}

/* Half a cell must be a whole pixel. So bricks and hexagons that would be narrower than two become squares of one. */
static cell_shape choose_shape(const picture *drawing, uint64_t cells_across, uint64_t cells_down) {
    grid_layout layout = drawing->layout;
    if (!layout_is_shifted(layout))
        return shape_of(layout, choose_square_size(drawing->style, cells_across, cells_down));

    for (unsigned width = most_cell_width[layout]; width > 0; width -= 2) {
        cell_shape shape = shape_of(layout, width);
        if (cells_across * width <= WANTED_WIDTH && cells_down * shape_row_step(shape) <= WANTED_HEIGHT)
            return shape;
    }
    return shape_of(LAYOUT_SQUARE, 1);
}

/* A pattern's colours must be known by their names, so those are spelt as nearly as can be. */
static gw_status spell_legend(image_layout *layout, const picture *drawing, gw_reason *why) {
    TRY_NEW(layout->legend_texts, drawing->legend_count, drawing->memory, why);
    for (size_t i = 0; i < drawing->legend_count; i++) {
        layout->legend_texts[i] = drawing->legend[i].text;
        if (drawing->is_pattern)
            TRY(band_spell(drawing->legend[i].text, drawing->memory, &layout->legend_texts[i], why));
    }
    return GW_OK;
}

/* Every entry has as much width as the longest needs. A narrow picture is widened for them. */
static gw_status add_legend(image_layout *layout, const picture *drawing, gw_reason *why) {
    TRY(spell_legend(layout, drawing, why));
    unsigned sample_width = drawing->is_pattern ? pattern_sample_width[drawing->layout] : SAMPLE_WIDTH;
    if (drawing->style == STYLE_SEATS)
        sample_width = SEAT_SAMPLE_WIDTH;
    layout->sample_shape = shape_of(drawing->layout, sample_width);

    size_t longest = 0;
    for (size_t i = 0; i < drawing->legend_count; i++) {
        size_t length = text_length(text_of(layout->legend_texts[i]));
        longest = MAX(longest, length);
    }
    size_t longest_width = longest * GLYPH_STEP * LEGEND_TEXT_SCALE;
    layout->legend_step = layout->sample_shape.width + longest_width + LEGEND_GAPS_ACROSS;

    layout->width = MAX(layout->width, LEAST_WIDTH_FOR_TEXT);
    size_t fitting = (layout->width - layout->margin) / layout->legend_step;
    layout->legend_across = MAX(fitting, 1);

    layout->legend_row_height = layout->sample_shape.height + LEGEND_GAP_DOWN;
    layout->tallest_band = MAX(layout->tallest_band, layout->legend_row_height);
    layout->legend_rows = divide_rounding_up(drawing->legend_count, layout->legend_across);
    layout->height += layout->legend_rows * layout->legend_row_height;
    return GW_OK;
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
    cell_shape shape = choose_shape(drawing, cells_across, cells_down);

    /* One panel at a pixel a cell has no margin or legend, so that the image is exactly the grid. */
    bool is_grid_alone = shape.width == 1 && drawing->panel_count <= 1 && !drawing->has_own_title;
    size_t margin = is_grid_alone ? 0 : MARGIN;

    grid_numbers numbers = {0};
    if (drawing->is_pattern && png_has_labels(shape))
        numbers = plan_numbers(shape, sheet.slot_height, sheet.slot_width);
    size_t slot_width = numbers.width + shape_grid_width(shape, sheet.slot_height, sheet.slot_width);
    size_t slot_height = numbers.height + shape_grid_height(shape, sheet.slot_height);

    *layout = (image_layout){
        .sheet = sheet,
        .width = margin + sheet.across * (slot_width + margin),
        .height = margin + panels_down * (slot_height + margin),
        .shape = shape,
        .numbers = numbers,
        .margin = margin,
        .panel_step = slot_width + margin,
        .tallest_band = is_grid_alone ? 1 : MAX(shape.height, TALLEST_TEXT_BAND),
    };

    if (!is_grid_alone && drawing->legend_count > 0 && drawing->legend_count <= MOST_LEGEND_ENTRIES)
        TRY(add_legend(layout, drawing, why));
    return add_headings(layout, drawing, why);
}
