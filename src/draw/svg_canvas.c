#include "draw/svg_canvas.h"

#include "draw/markup.h"

/* Pieces lose their labels sooner than other cells, since their outlines already tell them apart. */
enum { MOST_LABELLED_CELLS = 10000, MOST_LABELLED_PIECE_CELLS = 1100 };

enum { DESK_WIDTH = 88, MOST_DESK_WIDTH = 170, DESK_HEIGHT = 64 };
enum { PLAIN_MARGIN = 4, NUMBERED_MARGIN = 24 };

/* Those of hexagons are widths at which a regular one has its corners on whole pixels, or very nearly. */
typedef struct cell_widths {
    unsigned tiny, sample, full, named;
} cell_widths;

static const cell_widths widths_in[LAYOUT_KINDS] = {
    [LAYOUT_SQUARE] = {.tiny = SVG_TINY_CELL, .sample = 24, .full = SVG_FULL_CELL, .named = 52},
    [LAYOUT_BRICK] = {.tiny = 16, .sample = 44, .full = 60, .named = 88},
    [LAYOUT_HEXAGON] = {.tiny = 14, .sample = 24, .full = 38, .named = 52},
};

static unsigned choose_cell_width(const picture *drawing, uint64_t cells, bool has_place_names) {
    const cell_widths *widths = &widths_in[drawing->layout];
    if (drawing->is_contact_sheet)
        return SVG_CONTACT_SHEET_CELL;
    if (cells > MOST_LABELLED_CELLS)
        return widths->tiny;
    return has_place_names ? widths->named : widths->full;
}

static bool wants_labels(const picture *drawing, uint64_t cells) {
    if (drawing->is_contact_sheet)
        return false;
    if (drawing->style == STYLE_PIECES)
        return cells <= MOST_LABELLED_PIECE_CELLS;
    return cells <= MOST_LABELLED_CELLS;
}

static gw_status plan_desks(svg_canvas *canvas, gw_reason *why) {
    const picture *drawing = canvas->drawing;
    TRY_NEW(canvas->desks, drawing->panel_count, drawing->memory, why);

    for (size_t i = 0; i < drawing->panel_count; i++) {
        desk_plan *plan = &canvas->desks[i];
        TRY(desk_plan_open(plan, drawing, &drawing->panels[i], why));

        desk_plan_set_width(plan, DESK_WIDTH, MOST_DESK_WIDTH);
        desk_plan_fit_rows(plan, 0, plan->part->width);
        desk_plan_level_rows(plan, DESK_HEIGHT);
    }
    return GW_OK;
}

gw_status svg_prepare(svg_canvas *canvas, const picture *drawing, writer *out, gw_reason *why) {
    uint64_t cells = picture_measure(drawing).cells;
    bool has_labels = wants_labels(drawing, cells);
    bool is_shifted = layout_is_shifted(drawing->layout);
    bool names_cells = drawing->style == STYLE_SEATS || (is_shifted && drawing->names_places);
    bool has_place_names = has_labels && names_cells;
    unsigned size = choose_cell_width(drawing, cells, has_place_names);

    *canvas = (svg_canvas){
        .drawing = drawing,
        .out = out,
        .shape = shape_of(drawing->layout, size),
        .sample_shape = shape_of(drawing->layout, widths_in[drawing->layout].sample),
        .side_margin = PLAIN_MARGIN,
        .top_margin = PLAIN_MARGIN,
        .bottom_margin = PLAIN_MARGIN,
        .has_labels = has_labels,
        .has_place_names = has_place_names,
        .has_numbers = has_labels && picture_wants_numbers(drawing),
    };
    if (drawing->style == STYLE_DESKS)
        return plan_desks(canvas, why);

    if (canvas->has_numbers) {
        canvas->side_margin = NUMBERED_MARGIN;
        canvas->top_margin = NUMBERED_MARGIN;
    }
    if (picture_is_cabin(drawing)) {
        canvas->bottom_margin = size * 2 / 3; /* for the tail */
        canvas->top_margin = drawing->has_nose ? size * 3 / 2 : canvas->bottom_margin;
    }

    uint32_t widest = plan_sheet(drawing).slot_width;
    TRY_NEW(canvas->row, widest, drawing->memory, why);
    TRY_NEW(canvas->row_above, widest, drawing->memory, why);
    return GW_OK;
}

unsigned svg_panel_width(const svg_canvas *canvas, const panel *part) {
    unsigned margins = 2 * canvas->side_margin;
    if (!canvas->desks)
        return (unsigned)shape_grid_width(canvas->shape, part->height, part->width) + margins;

    const desk_plan *plan = svg_desk_plan(canvas, part);
    return desk_window_width(plan, desk_plan_whole(plan)) + margins;
}

unsigned svg_panel_height(const svg_canvas *canvas, const panel *part) {
    unsigned margins = canvas->top_margin + canvas->bottom_margin;
    if (!canvas->desks)
        return (unsigned)shape_grid_height(canvas->shape, part->height) + margins;

    const desk_plan *plan = svg_desk_plan(canvas, part);
    return desk_window_height(plan, desk_plan_whole(plan)) + margins;
}

void svg_open(writer *out, unsigned width, unsigned height, const char *description) {
    write_format(out,
                 "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%u\" height=\"%u\" viewBox=\"0 0 %u %u\" "
                 "font-family=\"system-ui, 'Segoe UI', Helvetica, Arial, sans-serif\" role=\"img\" aria-label=\"",
                 width, height, width, height);
    write_escaped(out, text_of(description));
    write_text(out, "\">\n");
}
