#include "draw/svg_shape.h"

/* A fault's frame is a red line on a wider white one, so that it shows on a red cell too. */
typedef struct fault_frame {
    unsigned inset, stroke, halo_stroke, corner_radius;
} fault_frame;

static const fault_frame full_frame = {.inset = 2, .stroke = 4, .halo_stroke = 7, .corner_radius = 3};

/* This leaves the middle of even the smallest cell in its own colour. */
static const fault_frame thin_frame = {.inset = 1, .stroke = 2, .halo_stroke = 4};

/* The attribute with a hexagon's corners, clockwise from the top, once `inset` is pared off all round. */
static void write_corners(writer *out, svg_box at, unsigned tip, unsigned inset) {
    unsigned left = at.x + inset;
    unsigned middle = at.x + at.width / 2;
    unsigned right = at.x + at.width - inset;

    unsigned top = at.y + inset;
    unsigned bottom = at.y + at.height - inset;
    unsigned upper = at.y + tip + inset / 2;
    unsigned lower = at.y + at.height - tip - inset / 2;

    write_format(out, " points=\"%u,%u %u,%u %u,%u %u,%u %u,%u %u,%u\"", middle, top, right, upper, right, lower,
                 middle, bottom, left, lower, left, upper);
}

/* An oblong, if it has no tip. */
static void open_outline(writer *out, const char *classes, svg_box at, unsigned tip, unsigned inset) {
    if (tip) {
        write_format(out, "<polygon%s", classes);
        write_corners(out, at, tip, inset);
        return;
    }

    write_format(out, "<rect%s x=\"%u\" y=\"%u\" width=\"%u\" height=\"%u\"", classes, at.x + inset, at.y + inset,
                 at.width - 2 * inset, at.height - 2 * inset);
}

void svg_open_shape(writer *out, cell_shape shape, svg_box at) {
    open_outline(out, "", at, shape.tip, 0);
}

static void draw_fault_line(writer *out, svg_box at, unsigned tip, fault_frame frame, rgb colour, unsigned stroke) {
    open_outline(out, " class=\"fault\"", at, tip, frame.inset);
    if (!tip && frame.corner_radius)
        write_format(out, " rx=\"%u\"", frame.corner_radius);
    write_format(out, " fill=\"none\" stroke=\"" SVG_RGB "\" stroke-width=\"%u\"/>", colour, stroke);
}

static void draw_fault(writer *out, svg_box at, unsigned tip, fault_frame frame) {
    draw_fault_line(out, at, tip, frame, RGB_PAPER, frame.halo_stroke);
    draw_fault_line(out, at, tip, frame, RGB_FAULT, frame.stroke);
}

void svg_fault(writer *out, svg_box at) {
    draw_fault(out, at, 0, full_frame);
}

void svg_cell_fault(const svg_canvas *canvas, svg_box at) {
    bool is_tiny = MIN(at.width, at.height) <= SVG_CONTACT_SHEET_CELL;
    draw_fault(canvas->out, at, canvas->shape.tip, is_tiny ? thin_frame : full_frame);
}

void svg_cross(writer *out, svg_box at, unsigned inset, unsigned drop) {
    unsigned left = at.x + inset;
    unsigned right = at.x + at.width - inset;
    unsigned top = at.y + drop;
    unsigned bottom = at.y + at.height - drop;
    write_format(out, "<path d=\"M%u %uL%u %uM%u %uL%u %u\" stroke=\"" SVG_RGB "\"/>", left, top, right, bottom, right,
                 top, left, bottom, RGB_FAINT);
}

/* It is dark with a white rim, so that it looks the same on every colour. */
void svg_change(writer *out, shape_spot spot, svg_box at) {
    unsigned rim = (spot.radius + 2) / 3;
    write_format(out,
                 "<circle class=\"changed\" cx=\"%u\" cy=\"%u\" r=\"%u\" fill=\"" SVG_RGB "\" stroke=\"" SVG_RGB
                 "\" stroke-width=\"%u\"/>",
                 at.x + spot.x, at.y + spot.y, spot.radius, RGB_INK, RGB_PAPER, rim);
}
