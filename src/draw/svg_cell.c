#include "draw/svg_cell.h"

#include "draw/markup.h"
#include "draw/svg_seat.h"
#include "draw/svg_text.h"

enum { MOST_LABEL_FONT_SIZE = 15, CORNER_FONT_SIZE = 11, LABEL_PADDING = 4 };
enum { LINE_PARTING = 8 }; /* from the middle of a cell to that of each of its two lines */
enum { CAPTION_FONT_SIZE = 13, CAPTION_PADDING = 3, CAPTION_BASELINE_DROP = 5 };

enum { SEAT_GAP = 2, BAR_RISE = 6 };
enum { JOINT = 2, TINY_JOINT = 1 };
enum { RGB_EMPTY_BORDER = 0xB8C1CB };

static unsigned label_font_size(cell_shape shape) {
    unsigned size = shape.layout == LAYOUT_BRICK ? shape.height / 2 : shape.width * 2 / 5 + 1;
    return MIN(size, MOST_LABEL_FONT_SIZE);
}

/* A line of text across a cell, centred on the height `y`. */
static text_slot slot_across(svg_box at, unsigned y, unsigned font_size, rgb ink) {
    return (text_slot){
        .centre = at.x + at.width / 2,
        .baseline = y + font_size * BASELINE_DROP_PERCENT / 100,
        .width = at.width - 2 * LABEL_PADDING,
        .font_size = font_size,
        .colour = ink,
    };
}

/* A cell shows its label, and in smaller type the place's own name, if it has no label or has space for both. */
static void draw_labels(const svg_canvas *canvas, const picture_cell *cell, svg_box at, rgb ink) {
    if (cell->look == LOOK_CROSSED)
        return;

    bool shows_both = canvas->has_place_names && cell->label && cell->corner;
    unsigned middle = at.y + at.height / 2;
    unsigned parting = shows_both ? LINE_PARTING : 0;

    if (cell->label) {
        text_slot slot = slot_across(at, middle - parting, label_font_size(canvas->shape), ink);
        slot.is_bold = canvas->drawing->style != STYLE_PIECES;
        svg_text(canvas->out, text_of(cell->label), &slot);
    }

    if (shows_both || (cell->corner && !cell->label)) {
        text_slot slot = slot_across(at, middle + parting, CORNER_FONT_SIZE, ink);
        svg_text(canvas->out, text_of(cell->corner), &slot);
    }
}

static void draw_caption(writer *out, const picture_cell *cell, svg_box at) {
    if (!cell->label)
        return;

    text_slot middle = {
        .centre = at.x + at.width / 2,
        .baseline = at.y + at.height / 2 + CAPTION_BASELINE_DROP,
        .width = at.width - 2 * CAPTION_PADDING,
        .font_size = CAPTION_FONT_SIZE,
        .colour = cell->fill ? cell->fill : RGB_SOFT,
        .is_bold = true,
    };
    svg_text(out, text_of(cell->label), &middle);
}

static void draw_marks(writer *out, const picture_cell *cell, svg_box at, unsigned tip, rgb ink) {
    unsigned inset = at.height / 5;
    unsigned drop = MAX(inset, tip);
    unsigned left = at.x + inset;
    unsigned right = at.x + at.width - inset;
    unsigned top = at.y + drop;

    if (cell->look == LOOK_CROSSED)
        svg_cross(out, at, inset, drop);

    if (cell->marks & (MARK_DOT | MARK_RING)) {
        rgb inside = cell->marks & MARK_DOT ? ink : RGB_PAPER;
        write_format(out, "<circle cx=\"%u\" cy=\"%u\" r=\"3\" fill=\"" SVG_RGB "\" stroke=\"" SVG_RGB "\"/>",
                     right - 1, top + 1, inside, ink);
    }

    if (cell->marks & MARK_BAR)
        write_format(out, "<path d=\"M%u %uH%u\" stroke=\"" SVG_RGB "\" stroke-width=\"3\"/>", left,
                     at.y + at.height - BAR_RISE, right, RGB_BAR);
}

static void write_border(const svg_canvas *canvas, const picture_cell *cell) {
    writer *out = canvas->out;
    const picture *drawing = canvas->drawing;
    bool is_filled = cell->look == LOOK_FILLED;

    if (drawing->layout == LAYOUT_BRICK) {
        write_format(out, " stroke=\"" SVG_RGB "\" stroke-width=\"%d\"", RGB_JOINT,
                     canvas->has_labels ? JOINT : TINY_JOINT);
        return;
    }

    /* Cells too small for labels have no border. But the paper would show between slanting sides that only meet. */
    if (!canvas->has_labels) {
        if (canvas->shape.tip && is_filled)
            write_format(out, " stroke=\"" SVG_RGB "\"", cell->fill);
        return;
    }

    rgb border = drawing->is_bare ? palette_edge_of(cell->fill) : RGB_SOFT;
    write_format(out, " stroke=\"" SVG_RGB "\"", is_filled ? border : RGB_EMPTY_BORDER);
}

/* Desks and seats have round corners. */
static void draw_body(const svg_canvas *canvas, const picture_cell *cell, svg_box at) {
    bool is_seat = picture_parts_cells(canvas->drawing);
    unsigned gap = is_seat ? SEAT_GAP : 0;
    svg_box body = {at.x + gap, at.y + gap, at.width - 2 * gap, at.height - 2 * gap};
    rgb fill = cell->look == LOOK_FILLED ? cell->fill : RGB_PAPER;

    svg_open_shape(canvas->out, canvas->shape, body);
    write_format(canvas->out, " fill=\"" SVG_RGB "\"%s", fill, is_seat ? " rx=\"6\"" : "");
    write_border(canvas, cell);
    write_text(canvas->out, "/>");
}

static void draw_dash(writer *out, svg_box at) {
    unsigned length = at.width / 4;
    write_format(out, "<path d=\"M%u %uh%u\" stroke=\"" SVG_RGB "\"/>", at.x + (at.width - length) / 2,
                 at.y + at.height / 2, length, RGB_FAINT);
}

void svg_cell(const svg_canvas *canvas, const picture_cell *cell, svg_box at, bool has_body) {
    writer *out = canvas->out;
    if (cell->look == LOOK_NOTHING)
        return;
    if (cell->look == LOOK_CAPTION) {
        draw_caption(out, cell, at);
        return;
    }

    if (canvas->drawing->style == STYLE_SEATS && canvas->has_labels) {
        svg_seat(out, cell, at, false);
        return;
    }

    /* A browser shows a group's title when the pointer rests on it. */
    bool has_tooltip = cell->detail && canvas->has_labels;
    if (has_tooltip) {
        write_text(out, "<g>");
        write_element(out, "title", cell->detail);
    }

    rgb ink = cell->look == LOOK_FILLED ? palette_ink_on(cell->fill) : RGB_SOFT;
    if (has_body)
        draw_body(canvas, cell, at);
    if (canvas->has_labels)
        draw_labels(canvas, cell, at, ink);
    if (cell->marks || cell->look == LOOK_CROSSED)
        draw_marks(out, cell, at, canvas->shape.tip, ink);
    if (picture_dashes(canvas->drawing, cell))
        draw_dash(out, at);
    if (cell->marks & MARK_CHANGED)
        svg_change(out, shape_change_spot(canvas->shape, canvas->has_labels), at);

    if (has_tooltip)
        write_text(out, "</g>");
}

void svg_sample(const svg_canvas *canvas, picture_cell sample, unsigned x, unsigned y) {
    svg_canvas labelled = *canvas;
    labelled.has_labels = true;
    labelled.shape = canvas->sample_shape;

    svg_box at = {.x = x, .y = y, .width = labelled.shape.width, .height = labelled.shape.height};
    if (canvas->drawing->style == STYLE_SEATS)
        svg_seat(canvas->out, &sample, at, true);
    else
        svg_cell(&labelled, &sample, at, true);
}
