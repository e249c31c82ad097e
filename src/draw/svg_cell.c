#include "draw/svg_cell.h"

#include "draw/markup.h"

/* The reader's font is unknown, so a character is taken to be this share of the font's size wide. */
enum { CHARACTER_WIDTH_PERCENT = 58, LEAST_FONT_SIZE = 7 };

/* Text whose baseline is this share of the font's size below a point looks centred on that point. */
enum { BASELINE_DROP_PERCENT = 35 };

enum { CORNER_FONT_SIZE = 11, LABEL_PADDING = 4 };
enum { CAPTION_FONT_SIZE = 13, CAPTION_PADDING = 3, CAPTION_BASELINE_DROP = 5 };

enum { SEAT_GAP = 2, BAR_RISE = 6 };
enum { FAULT_INSET = 2, FAULT_STROKE = 4, FAULT_HALO_STROKE = 7 };

/* Where and how a line of text is to be written. */
typedef struct text_slot {
    unsigned centre, baseline, width;
    unsigned font_size; /* the largest to use */
    rgb colour;
    bool is_bold;
} text_slot;

/* The text shrinks to fit its slot, and is cut only when it would be too small to read. */
static void draw_text(writer *out, text_span text, const text_slot *slot) {
    size_t most_columns = slot->width * 100 / (LEAST_FONT_SIZE * CHARACTER_WIDTH_PERCENT);
    text_span shown = text_clip(text, most_columns);

    size_t columns = text_width(shown);
    size_t fitting_size = slot->width * 100 / (MAX(columns, 1) * CHARACTER_WIDTH_PERCENT);
    size_t font_size = MIN(slot->font_size, fitting_size);

    write_format(out, "<text x=\"%u\" y=\"%u\" font-size=\"%zu\" fill=\"" SVG_RGB "\"%s>", slot->centre, slot->baseline,
                 font_size, slot->colour, slot->is_bold ? SVG_BOLD : "");
    write_escaped(out, shown);
    if (shown.size < text.size)
        write_text(out, ELLIPSIS);
    write_text(out, "</text>");
}

/* A square cell shows its label, or failing that, in smaller type, the place's own name. */
static void draw_centred_label(const svg_canvas *canvas, const picture_cell *cell, svg_box at, rgb ink) {
    const char *text = cell->label ? cell->label : cell->corner;
    if (!text || cell->look == LOOK_CROSSED)
        return;

    unsigned label_font_size = at.height * 2 / 5 + 1;
    unsigned font_size = cell->label ? label_font_size : CORNER_FONT_SIZE;
    text_slot middle = {
        .centre = at.x + at.width / 2,
        .baseline = at.y + at.height / 2 + font_size * BASELINE_DROP_PERCENT / 100,
        .width = at.width - 2 * LABEL_PADDING,
        .font_size = font_size,
        .colour = ink,
        .is_bold = cell->label && canvas->drawing->style != STYLE_PIECES,
    };
    draw_text(canvas->out, text_of(text), &middle);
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
    draw_text(out, text_of(cell->label), &middle);
}

static void draw_marks(writer *out, const picture_cell *cell, svg_box at, rgb ink) {
    unsigned inset = at.height / 5;
    unsigned left = at.x + inset;
    unsigned right = at.x + at.width - inset;
    unsigned top = at.y + inset;
    unsigned bottom = at.y + at.height - inset;

    if (cell->look == LOOK_CROSSED)
        write_format(out, "<path d=\"M%u %uL%u %uM%u %uL%u %u\" stroke=\"" SVG_RGB "\"/>", left, top, right, bottom,
                     right, top, left, bottom, RGB_FAINT);

    if (cell->marks & (MARK_DOT | MARK_RING)) {
        rgb inside = cell->marks & MARK_DOT ? ink : RGB_PAPER;
        write_format(out, "<circle cx=\"%u\" cy=\"%u\" r=\"3\" fill=\"" SVG_RGB "\" stroke=\"" SVG_RGB "\"/>",
                     right - 1, top + 1, inside, ink);
    }

    if (cell->marks & MARK_BAR)
        write_format(out, "<path d=\"M%u %uH%u\" stroke=\"" SVG_RGB "\" stroke-width=\"3\"/>", left,
                     at.y + at.height - BAR_RISE, right, RGB_BAR);
}

/* Desks and seats stand a little apart, and have round corners. Cells too small for labels have no border either. */
static void draw_body(const svg_canvas *canvas, const picture_cell *cell, svg_box at) {
    picture_style style = canvas->drawing->style;
    bool is_seat = style == STYLE_DESKS || style == STYLE_CABIN;
    unsigned gap = is_seat ? SEAT_GAP : 0;
    const char *corners = is_seat ? " rx=\"6\"" : "";

    bool is_filled = cell->look == LOOK_FILLED;
    rgb fill = is_filled ? cell->fill : RGB_PAPER;
    const char *border = "";
    if (canvas->has_labels)
        border = is_filled ? " stroke=\"#616e7c\"" : " stroke=\"#b8c1cb\"";

    write_format(canvas->out, "<rect x=\"%u\" y=\"%u\" width=\"%u\" height=\"%u\" fill=\"" SVG_RGB "\"%s%s/>",
                 at.x + gap, at.y + gap, at.width - 2 * gap, at.height - 2 * gap, fill, corners, border);
}

void svg_cell(const svg_canvas *canvas, const picture_cell *cell, svg_box at, bool has_body) {
    writer *out = canvas->out;
    if (cell->look == LOOK_NOTHING)
        return;
    if (cell->look == LOOK_CAPTION) {
        draw_caption(out, cell, at);
        return;
    }

    /* A browser shows a group's title when the pointer rests on it. */
    bool has_tooltip = cell->detail && canvas->has_labels;
    if (has_tooltip) {
        write_text(out, "<g><title>");
        write_escaped(out, text_of(cell->detail));
        write_text(out, "</title>");
    }

    rgb ink = cell->look == LOOK_FILLED ? palette_ink_on(cell->fill) : RGB_SOFT;
    if (has_body)
        draw_body(canvas, cell, at);
    if (canvas->has_labels)
        draw_centred_label(canvas, cell, at, ink);
    if (cell->marks || cell->look == LOOK_CROSSED)
        draw_marks(out, cell, at, ink);

    if (has_tooltip)
        write_text(out, "</g>");
}

static void draw_fault_frame(writer *out, svg_box at, rgb colour, unsigned stroke_width) {
    write_format(out,
                 "<rect class=\"fault\" x=\"%u\" y=\"%u\" width=\"%u\" height=\"%u\" rx=\"3\" fill=\"none\" "
                 "stroke=\"" SVG_RGB "\" stroke-width=\"%u\"/>",
                 at.x + FAULT_INSET, at.y + FAULT_INSET, at.width - 2 * FAULT_INSET, at.height - 2 * FAULT_INSET,
                 colour, stroke_width);
}

/* A wider white frame lies under the red one, so that it shows on a red cell too. */
void svg_fault(writer *out, svg_box at) {
    draw_fault_frame(out, at, RGB_PAPER, FAULT_HALO_STROKE);
    draw_fault_frame(out, at, RGB_FAULT, FAULT_STROKE);
}

void svg_sample(const svg_canvas *canvas, picture_cell sample, unsigned x, unsigned y) {
    svg_canvas labelled = *canvas;
    labelled.has_labels = true;

    svg_box at = {.x = x, .y = y, .width = SVG_SAMPLE_SIZE, .height = SVG_SAMPLE_SIZE};
    svg_cell(&labelled, &sample, at, true);
}
