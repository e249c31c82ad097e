#include "draw/svg_desks.h"

#include "draw/markup.h"
#include "draw/svg_shape.h"

#define ARROW_LEFT "\xE2\x86\x90"
#define ARROW_UP "\xE2\x86\x91"
#define ARROW_RIGHT "\xE2\x86\x92"
#define ARROW_DOWN "\xE2\x86\x93"

enum { BASELINE = 12 }; /* below the top of a line */
enum { CORNER_RADIUS = 5, CROSS_INSET = 7, CHANGE_INSET = 10, CHANGE_RADIUS = 5 };
enum { RGB_FRONT = 0xE4E7EB };

/* Lines of text, one under another. */
typedef struct text_block {
    const char *text; /* may be NULL */
    font type;
    unsigned x, top, width;
    const char *attributes;
} text_block;

static void draw_block(writer *out, text_block block) {
    text_span rest = text_of(block.text ? block.text : "");

    /* A name that is written from right to left sets the direction of its own lines. */
    bool may_turn = !text_is_ascii(rest);

    for (unsigned line = 0; rest.size && line < DESK_MOST_LINES; line++) {
        write_format(out, "<text x=\"%u\" y=\"%u\"%s%s%s>", block.x, block.top + line * DESK_LINE + BASELINE,
                     block.type.is_bold ? SVG_BOLD : "", may_turn ? " style=\"unicode-bidi:plaintext\"" : "",
                     block.attributes);
        write_escaped(out, typeset_take_line(&rest, block.type, block.width));
        if (rest.size && line + 1 == DESK_MOST_LINES)
            write_text(out, ELLIPSIS);
        write_text(out, "</text>");
    }
}

static void draw_box(writer *out, svg_box at, rgb fill, rgb border) {
    write_format(out,
                 "<rect x=\"%u\" y=\"%u\" width=\"%u\" height=\"%u\" rx=\"%d\" fill=\"" SVG_RGB "\" stroke=\"" SVG_RGB
                 "\"/>",
                 at.x + DESK_GAP, at.y + DESK_GAP, at.width - 2 * DESK_GAP, at.height - 2 * DESK_GAP, CORNER_RADIUS,
                 fill, border);
}

/* The name is centred in what the top line and the note leave. */
static void draw_desk_text(writer *out, const picture_cell *cell, svg_box at) {
    unsigned inside = at.width - 2 * DESK_INSET;
    unsigned left = at.x + DESK_INSET;
    unsigned centre = at.x + at.width / 2;
    unsigned top = at.y + DESK_INSET;
    unsigned corner_width = desk_corner_width(cell, at.width);

    unsigned top_lines = desk_line_count(cell->corner, desk_font, corner_width);
    unsigned below_top = top + MAX(top_lines, 1) * DESK_LINE;
    unsigned note_top = at.y + at.height - DESK_INSET - desk_line_count(cell->note, desk_font, inside) * DESK_LINE;
    unsigned name_height = desk_line_count(cell->detail, desk_font, inside) * DESK_LINE;
    assert(below_top + name_height <= note_top);
    unsigned name_top = below_top + (note_top - below_top - name_height) / 2;

    draw_block(out, (text_block){cell->corner, desk_font, left, top, corner_width, " text-anchor=\"start\""});
    draw_block(out, (text_block){cell->label, desk_bold_font, left + inside, top, UINT32_MAX, " text-anchor=\"end\""});
    draw_block(out, (text_block){cell->detail, desk_font, centre, name_top, inside, ""});
    draw_block(out, (text_block){cell->note, desk_font, centre, note_top, inside, " font-style=\"italic\""});
}

static void draw_desk(writer *out, const picture_cell *cell, svg_box at) {
    bool is_filled = cell->look == LOOK_FILLED;
    bool is_tagged = cell->note && cell->look != LOOK_CROSSED;
    rgb ink = is_filled ? palette_ink_on(cell->fill) : RGB_SOFT;

    /* A browser shows a group's title when the pointer rests on it. */
    write_format(out, "<g fill=\"" SVG_RGB "\"%s>", ink, is_tagged ? " stroke-width=\"2.5\"" : "");
    if (cell->detail)
        write_element(out, "title", cell->detail);

    rgb border = is_filled ? RGB_SOFT : RGB_FAINT;
    draw_box(out, at, is_filled ? cell->fill : RGB_PAPER, is_tagged ? RGB_INK : border);
    if (cell->look == LOOK_CROSSED)
        svg_cross(out, at, CROSS_INSET, CROSS_INSET);
    draw_desk_text(out, cell, at);
    write_text(out, "</g>");
}

/* A caption is centred on its own cell, as nearly as the space on each side allows. */
static void draw_caption(writer *out, const picture_cell *cell, svg_box at, caption_spread spread) {
    unsigned most_width = spread.before + at.width + spread.after;
    unsigned text_width = typeset_width(text_of(cell->label), desk_bold_font) + 2 * DESK_INSET;
    unsigned width = MIN(MAX(text_width, at.width), most_width);

    unsigned overhang = width - at.width;
    unsigned after = MIN(overhang / 2, spread.after);
    unsigned before = MIN(overhang - after, spread.before);
    svg_box box = {at.x - before, at.y, width, at.height};
    if (cell->is_front)
        draw_box(out, box, RGB_FRONT, RGB_FRONT);

    unsigned inside = most_width - 2 * DESK_INSET;
    unsigned height = desk_line_count(cell->label, desk_bold_font, inside) * DESK_LINE;
    unsigned top = at.y + (at.height - height) / 2;
    draw_block(out, (text_block){cell->label, desk_bold_font, box.x + width / 2, top, inside, ""});
}

static const char *strip_text(const desk_plan *plan, desk_window window) {
    switch (plan->part->front) {
    case FRONT_LEFT:
        return ARROW_LEFT " Front";
    case FRONT_RIGHT:
        return "Front " ARROW_RIGHT;
    case FRONT_BOTTOM:
        return window.bottom == plan->part->height ? "Front" : ARROW_DOWN " Front";
    default:
        return window.top == 0 ? "Front" : ARROW_UP " Front";
    }
}

static void draw_strip(writer *out, const desk_plan *plan, desk_window window, unsigned top) {
    svg_box at = {plan->margin, top, desk_window_width(plan, window) - plan->margin, DESK_FRONT_HEIGHT};
    draw_box(out, at, RGB_FRONT, RGB_FRONT);
    write_format(out, "<text x=\"%u\" y=\"%u\"" SVG_BOLD ">%s</text>\n", at.x + at.width / 2,
                 top + DESK_INSET + BASELINE, strip_text(plan, window));
}

static void draw_number(writer *out, uint32_t index, svg_box at) {
    write_format(out, "<text x=\"%u\" y=\"%u\" fill=\"" SVG_RGB "\">%" PRIu32 "</text>", at.x + at.width / 2,
                 at.y + (at.height - DESK_LINE) / 2 + BASELINE, RGB_SOFT, index + 1);
}

static void draw_column_numbers(writer *out, const desk_plan *plan, desk_window window, unsigned top) {
    unsigned x = plan->margin;
    for (uint32_t column = window.left; column < window.right; column++) {
        draw_number(out, column, (svg_box){x, top, plan->widths[column], plan->margin});
        x += plan->widths[column];
    }
}

static void draw_row(writer *out, const desk_plan *plan, desk_window window, uint32_t row, unsigned top) {
    svg_box at = {0, top, plan->margin, plan->heights[row]};
    if (plan->has_numbers)
        draw_number(out, row, at);

    for (uint32_t column = window.left; column < window.right; column++) {
        const picture_cell *cell = desk_plan_cell(plan, row, column);
        at.x += at.width;
        at.width = plan->widths[column];

        if (cell->look == LOOK_CAPTION)
            draw_caption(out, cell, at, desk_caption_spread(plan, window, row, column));
        else if (cell_is_desk(cell))
            draw_desk(out, cell, at);
        if (cell->marks & MARK_CHANGED)
            svg_change(out, (shape_spot){at.width - CHANGE_INSET, at.height - CHANGE_INSET, CHANGE_RADIUS}, at);
        if (cell->marks & MARK_FAULT)
            svg_fault(out, at);
    }
    write_byte(out, '\n');
}

void svg_desks(writer *out, const desk_plan *plan, desk_window window, unsigned x, unsigned y) {
    write_format(out,
                 "<g class=\"grid\" transform=\"translate(%u %u)\" text-anchor=\"middle\" font-size=\"%d\" "
                 "fill=\"" SVG_RGB "\">\n",
                 x, y, DESK_FONT_SIZE, RGB_INK);

    bool has_strip = desk_window_has_strip(plan, window);
    bool is_strip_below = plan->part->front == FRONT_BOTTOM;
    unsigned top = 0;
    if (has_strip && !is_strip_below) {
        draw_strip(out, plan, window, top);
        top += DESK_FRONT_HEIGHT;
    }

    if (plan->has_numbers)
        draw_column_numbers(out, plan, window, top);
    top += plan->margin;

    for (uint32_t row = window.top; row < window.bottom; row++) {
        draw_row(out, plan, window, row, top);
        top += plan->heights[row];
    }

    if (has_strip && is_strip_below)
        draw_strip(out, plan, window, top);
    write_text(out, "</g>\n");
}
