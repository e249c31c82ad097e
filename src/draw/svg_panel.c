/* What comes later in an SVG covers what came before. So a panel is drawn in layers: a cabin's hull, the cells, the
 * outlines of pieces, and last the frames round faults. Each layer asks for the rows afresh. */
#include "draw/svg_panel.h"

#include "draw/svg_cell.h"
#include "draw/svg_desks.h"
#include "draw/svg_seat.h"

enum { NUMBER_FONT_SIZE = 11, NUMBER_BASELINE_DROP = 4, ROW_NUMBER_X = -13, COLUMN_NUMBER_Y = -8 };

static svg_box box_of(const svg_canvas *canvas, uint32_t row, uint32_t column) {
    return (svg_box){
        .x = (unsigned)shape_left(canvas->shape, row, column),
        .y = (unsigned)shape_top(canvas->shape, row),
        .width = canvas->shape.width,
        .height = canvas->shape.height,
    };
}

/* The first and last columns, with the rows' numbers and the exit signs, are outside the hull. */
static void draw_hull(const svg_canvas *canvas, const panel *part) {
    writer *out = canvas->out;
    int cell = (int)canvas->shape.width;
    int clearance = cell / 6;
    int left = cell - clearance;
    int right = ((int)part->width - 1) * cell + clearance;
    int bottom = (int)part->height * cell;
    int radius = cell / 2;

    if (canvas->drawing->has_nose) {
        /* The curve reaches three quarters of the way to its control points, so they lie past the margin. */
        int control_y = -(int)canvas->top_margin * 5 / 4;
        write_format(out, "<path d=\"M%d 0C%d %d %d %d %d 0", left, left, control_y, right, control_y, right);
    } else {
        write_format(out, "<path d=\"M%d 0q0 -%d %d -%d", left, radius, radius, radius);
        write_format(out, "H%dq%d 0 %d %d", right - radius, radius, radius, radius);
    }

    /* Then come the right side, the tail's two round corners, and the left side. */
    write_format(out, "V%dq0 %d -%d %d", bottom, radius, radius, radius);
    write_format(out, "H%dq-%d 0 -%d -%dz\"", left + radius, radius, radius, radius);

    write_format(out, " fill=\"" SVG_RGB "\" stroke=\"" SVG_RGB "\" stroke-width=\"2\"/>\n", RGB_SHADE, RGB_FAINT);
}

static void draw_numbers(const svg_canvas *canvas, const panel *part) {
    writer *out = canvas->out;
    write_format(out, "<g font-size=\"%d\" fill=\"" SVG_RGB "\">", NUMBER_FONT_SIZE, RGB_SOFT);

    for (uint32_t row = 0; row < part->height; row++) {
        svg_box at = box_of(canvas, row, 0);
        unsigned baseline = at.y + at.height / 2 + NUMBER_BASELINE_DROP;
        write_format(out, "<text x=\"%d\" y=\"%u\">%" PRIu32 "</text>", (int)at.x + ROW_NUMBER_X, baseline, row + 1);
    }

    for (uint32_t column = 0; column < part->width; column++) {
        size_t centre = shape_column_middle(canvas->shape, part->height, column);
        write_format(out, "<text x=\"%zu\" y=\"%d\">%" PRIu32 "</text>", centre, COLUMN_NUMBER_Y, column + 1);
    }

    write_text(out, "</g>\n");
}

/* How many cells from `start` on belong to one piece. A cell of no piece stands alone. */
static uint32_t run_length(const picture_cell *cells, uint32_t start, uint32_t width) {
    uint8_t piece = cells[start].piece;
    uint32_t end = start + 1;
    while (piece && end < width && cells[end].piece == piece)
        end++;
    return end - start;
}

/* A run of cells of one piece is one rectangle, which keeps the file small and leaves no seams. */
static void fill_pieces(const svg_canvas *canvas, const panel *part, uint32_t row) {
    const picture_cell *cells = canvas->row;
    uint32_t start = 0;

    while (start < part->width) {
        uint32_t length = run_length(cells, start, part->width);
        if (cells[start].look == LOOK_FILLED) {
            svg_box at = box_of(canvas, row, start);
            write_format(canvas->out,
                         "<path d=\"M%u %uh%uv%uH%uz\" fill=\"" SVG_RGB "\" shape-rendering=\"crispEdges\"/>", at.x,
                         at.y, length * at.width, at.height, at.x, cells[start].fill);
        }
        start += length;
    }
}

static void draw_cells(const svg_canvas *canvas, const panel *part) {
    bool is_pieces = canvas->drawing->style == STYLE_PIECES;

    for (uint32_t row = 0; row < part->height; row++) {
        picture_row(canvas->drawing, part, row, canvas->row);
        if (is_pieces)
            fill_pieces(canvas, part, row);
        if (canvas->row->look == LOOK_BANNER) {
            svg_box across = box_of(canvas, row, 1);
            across.width *= part->width - 2;
            svg_banner(canvas->out, canvas->row, across);
            continue;
        }

        for (uint32_t column = 0; column < part->width; column++) {
            const picture_cell *cell = &canvas->row[column];
            bool is_filled_already = is_pieces && cell->look == LOOK_FILLED;
            svg_cell(canvas, cell, box_of(canvas, row, column), !is_filled_already);
        }
        write_byte(canvas->out, '\n');
    }
}

/* Each cell draws its left and top sides, where another piece or none lies beyond. The panel's right and bottom edges
 * come from going one column and one row further, where there are no pieces. */
static void outline_pieces(const svg_canvas *canvas, const panel *part) {
    writer *out = canvas->out;
    unsigned stroke_width = canvas->shape.width > SVG_CONTACT_SHEET_CELL ? 2 : 1;
    write_format(out, "<path fill=\"none\" stroke=\"" SVG_RGB "\" stroke-width=\"%u\" stroke-linecap=\"square\" d=\"",
                 RGB_INK, stroke_width);

    for (uint32_t row = 0; row <= part->height; row++) {
        picture_row(canvas->drawing, part, (int64_t)row - 1, canvas->row_above);
        picture_row(canvas->drawing, part, row, canvas->row);

        uint8_t piece_to_left = 0;
        for (uint32_t column = 0; column <= part->width; column++) {
            bool is_inside = column < part->width;
            uint8_t piece = is_inside ? canvas->row[column].piece : 0;
            uint8_t piece_above = is_inside ? canvas->row_above[column].piece : 0;

            svg_box at = box_of(canvas, row, column);
            if (piece != piece_to_left)
                write_format(out, "M%u %uv%u", at.x, at.y, at.height);
            if (piece != piece_above)
                write_format(out, "M%u %uh%u", at.x, at.y, at.width);

            piece_to_left = piece;
        }
    }

    write_text(out, "\"/>\n");
}

static void draw_faults(const svg_canvas *canvas, const panel *part) {
    for (uint32_t row = 0; row < part->height; row++) {
        picture_row(canvas->drawing, part, row, canvas->row);
        for (uint32_t column = 0; column < part->width; column++)
            if (canvas->row[column].marks & MARK_FAULT)
                svg_cell_fault(canvas, box_of(canvas, row, column));
    }
}

void svg_panel(const svg_canvas *canvas, const panel *part, unsigned x, unsigned y) {
    if (canvas->desks) {
        const desk_plan *plan = svg_desk_plan(canvas, part);
        svg_desks(canvas->out, plan, desk_plan_whole(plan), x + canvas->side_margin, y + canvas->top_margin);
        return;
    }

    const picture *drawing = canvas->drawing;
    write_format(canvas->out, "<g class=\"grid\" transform=\"translate(%u %u)\" text-anchor=\"middle\">\n",
                 x + canvas->side_margin, y + canvas->top_margin);

    if (picture_is_cabin(drawing))
        draw_hull(canvas, part);
    if (canvas->has_numbers)
        draw_numbers(canvas, part);

    draw_cells(canvas, part);

    if (drawing->style == STYLE_PIECES)
        outline_pieces(canvas, part);
    if (picture_may_have_faults(drawing))
        draw_faults(canvas, part);

    write_text(canvas->out, "</g>\n");
}
