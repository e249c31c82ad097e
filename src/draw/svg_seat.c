#include "draw/svg_seat.h"

#include "draw/markup.h"
#include "draw/seat_face.h"
#include "draw/svg_text.h"

enum { NAME_FONT_SIZE = 15, PARTY_FONT_SIZE = 14, BANNER_FONT_SIZE = 15 };
enum { TEXT_PADDING = 6 };
enum { CORNER_RADIUS = 5 };

static void draw_body(writer *out, const picture_cell *cell, svg_box at, const seat_face *face) {
    bool is_filled = cell->look == LOOK_FILLED;
    bool is_changed = cell->marks & MARK_CHANGED;
    unsigned side = at.width - 2 * face->gap;
    write_format(out, "<rect x=\"%u\" y=\"%u\" width=\"%u\" height=\"%u\" rx=\"%d\" fill=\"" SVG_RGB "\"",
                 at.x + face->gap, at.y + face->gap, side, side, CORNER_RADIUS, is_filled ? cell->fill : RGB_PAPER);

    if (is_changed)
        write_format(out, " class=\"changed\" stroke=\"" SVG_RGB "\" stroke-width=\"%u\"/>", RGB_INK,
                     face->change_frame);
    else
        write_format(out, " stroke=\"" SVG_RGB "\"/>", is_filled ? RGB_SOFT : RGB_FAINT);
}

/* For a line whose middle is `y` below the top of the box. */
static text_slot slot_in(svg_box at, unsigned y, font type, rgb ink) {
    return (text_slot){
        .centre = at.x + at.width / 2,
        .baseline = at.y + y + type.size * BASELINE_DROP_PERCENT / 100,
        .width = at.width - 2 * TEXT_PADDING,
        .font_size = type.size,
        .colour = ink,
        .is_bold = type.is_bold,
    };
}

/* Part of a seat's name could be taken for another seat's, so it is never cut. */
static void draw_line(writer *out, const char *text, svg_box at, unsigned y, font type, rgb ink) {
    if (!text)
        return;

    type = svg_fitting_font(text_of(text), type, at.width - 2 * TEXT_PADDING);
    text_slot slot = slot_in(at, y, type, ink);
    svg_whole_text(out, text_of(text), &slot);
}

static void draw_disc(writer *out, const char *meaning, svg_box at, shape_spot spot, rgb inside) {
    write_format(out, "<circle class=\"%s\" cx=\"%u\" cy=\"%u\" r=\"%u\" fill=\"" SVG_RGB "\" stroke=\"" SVG_RGB "\"/>",
                 meaning, at.x + spot.x, at.y + spot.y, spot.radius, inside, RGB_INK);
}

static void draw_badge(writer *out, svg_box at, shape_spot spot) {
    unsigned arm = spot.radius * 2 / 3;
    unsigned x = at.x + spot.x;
    unsigned y = at.y + spot.y;
    draw_disc(out, "badge", at, spot, RGB_INK);
    write_format(out, "<path d=\"M%u %uh%uM%u %uv%u\" stroke=\"" SVG_RGB "\" stroke-width=\"2\"/>", x - arm, y, 2 * arm,
                 x, y - arm, 2 * arm, RGB_PAPER);
}

static void draw_cross(writer *out, svg_box at, shape_spot spot) {
    unsigned left = at.x + spot.x - spot.radius;
    unsigned top = at.y + spot.y - spot.radius;
    unsigned side = 2 * spot.radius;
    write_format(out, "<path d=\"M%u %ul%u %um0 -%ul-%u %u\" stroke=\"" SVG_RGB "\" stroke-width=\"2\"/>", left, top,
                 side, side, side, side, side, RGB_SOFT);
}

static void draw_fold(writer *out, svg_box at, const seat_face *face) {
    write_format(out, "<path class=\"fold\" d=\"M%u %uV%uq0 -%d %d -%dH%uz\" fill=\"" SVG_RGB "\"/>", at.x + face->gap,
                 at.y + face->gap + face->fold, at.y + face->gap + CORNER_RADIUS, CORNER_RADIUS, CORNER_RADIUS,
                 CORNER_RADIUS, at.x + face->gap + face->fold, RGB_FOLD);
}

static void draw_marks(writer *out, const picture_cell *cell, svg_box at, const seat_face *face) {
    if (cell->look == LOOK_CROSSED)
        draw_cross(out, at, face->cross);
    if (cell->marks & MARK_FOLD)
        draw_fold(out, at, face);
    if (cell->marks & MARK_BAR)
        write_format(out, "<path class=\"bar\" d=\"M%u %uh%uv%uH%uz\" fill=\"" SVG_RGB "\"/>", at.x + face->bar_inset,
                     at.y + face->bar_top, at.width - 2 * face->bar_inset, face->bar_height, at.x + face->bar_inset,
                     RGB_BAR);
    if (cell->marks & MARK_DIVIDE)
        write_format(out, "<path class=\"divide\" d=\"M%u %uv%u\" stroke=\"" SVG_RGB "\" stroke-width=\"%d\"/>", at.x,
                     at.y, at.height, RGB_BANNER, DIVIDE_WIDTH);

    if (cell->marks & MARK_DOT)
        draw_disc(out, "dot", at, face->dot, RGB_INK);
    if (cell->marks & MARK_RING)
        draw_disc(out, "ring", at, face->dot, RGB_PAPER);
    if (cell->marks & MARK_BADGE)
        draw_badge(out, at, face->badge);
}

void svg_seat(writer *out, const picture_cell *cell, svg_box at, bool is_sample) {
    seat_face face = seat_face_of(at.width, is_sample);
    rgb ink = cell->look == LOOK_FILLED ? RGB_INK : RGB_SOFT;

    /* A browser shows a group's title when the pointer rests on it. */
    write_text(out, is_sample ? "<g>" : "<g class=\"seat\">");
    if (cell->detail)
        write_element(out, "title", cell->detail);

    draw_body(out, cell, at, &face);
    draw_marks(out, cell, at, &face);
    draw_line(out, cell->corner, at, face.name_y, (font){.size = NAME_FONT_SIZE, .is_bold = true}, ink);
    draw_line(out, cell->label, at, face.party_y, (font){.size = PARTY_FONT_SIZE}, ink);
    write_text(out, "</g>");
}

void svg_banner(writer *out, const picture_cell *cell, svg_box across) {
    unsigned inset = across.height / CELL_OVER_BANNER_INSET;
    write_format(out, "<g class=\"banner\"><path d=\"M%u %uh%uv%uH%uz\" fill=\"" SVG_RGB "\"/>", across.x,
                 across.y + inset, across.width, across.height - 2 * inset, across.x, RGB_BANNER);

    text_slot slot = slot_in(across, across.height / 2, (font){.size = BANNER_FONT_SIZE, .is_bold = true}, RGB_PAPER);
    if (cell->label && across.height > BANNER_FONT_SIZE)
        svg_text(out, text_of(cell->label), &slot);
    write_text(out, "</g>");
}
