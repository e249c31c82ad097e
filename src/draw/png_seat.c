#include "draw/png_seat.h"

#include "draw/palette.h"
#include "draw/seat_face.h"

/* The smallest cells that have each kind of detail, in pixels. */
enum { LEAST_OUTLINED = 5, LEAST_MARKED = 12, LEAST_LETTERED = 24, LEAST_LARGE_LETTERED = 48 };

enum { LARGE_SCALE = 2 };

/* The space for a line of text, and how it would best be written. */
typedef struct text_place {
    size_t left, width, middle_y;
    size_t scale;
    rgb ink;
} text_place;

typedef void text_painter(const band *self, size_t x, size_t y, text_span text, size_t scale, rgb colour);

static size_t scale_for(unsigned size) {
    if (size >= LEAST_LARGE_LETTERED)
        return LARGE_SCALE;
    return size >= LEAST_LETTERED ? 1 : 0;
}

/* The text shrinks to fit, or is left out. Part of a seat's name could be taken for another seat's. */
static void paint_centred(const band *pixels, text_span text, text_place place, text_painter *paint) {
    size_t length = text_length(text);
    if (!length)
        return;

    size_t scale = MIN(place.scale, place.width / band_text_width(length, 1));
    if (!scale)
        return;

    size_t left = place.left + (place.width - band_text_width(length, scale)) / 2;
    paint(pixels, left, place.middle_y - GLYPH_HEIGHT * scale / 2, text, scale, place.ink);
}

static void paint_badge(const band *pixels, size_t x, shape_spot spot) {
    size_t arm = spot.radius * 2 / 3;
    band_disc(pixels, x + spot.x, spot.y, spot.radius, RGB_INK);
    band_fill(pixels, x + spot.x - arm, spot.y - 1, 2 * arm, 2, RGB_PAPER);
    band_fill(pixels, x + spot.x - 1, spot.y - arm, 2, 2 * arm, RGB_PAPER);
}

static void paint_cross(const band *pixels, size_t x, shape_spot spot) {
    size_t left = x + spot.x - spot.radius;
    for (unsigned i = 0; i < 2 * spot.radius; i++) {
        band_fill(pixels, left + i, spot.y - spot.radius + i, 2, 1, RGB_SOFT);
        band_fill(pixels, left + i, spot.y + spot.radius - 1 - i, 2, 1, RGB_SOFT);
    }
}

static void paint_marks(const band *pixels, const picture_cell *cell, size_t x, unsigned size, const seat_face *face) {
    if (cell->marks & MARK_FOLD)
        for (unsigned line = 0; line < face->fold; line++)
            band_fill(pixels, x + face->gap, face->gap + line, face->fold - line, 1, RGB_FOLD);
    if (cell->marks & MARK_BAR)
        band_fill(pixels, x + face->bar_inset, face->bar_top, size - 2 * face->bar_inset, face->bar_height, RGB_BAR);
    if (cell->marks & MARK_DIVIDE)
        band_fill(pixels, x - 1, 0, DIVIDE_WIDTH, size, RGB_BANNER);

    if (cell->marks & (MARK_DOT | MARK_RING))
        band_disc(pixels, x + face->dot.x, face->dot.y, face->dot.radius, RGB_INK);
    if (cell->marks & MARK_RING)
        band_disc(pixels, x + face->dot.x, face->dot.y, face->dot.radius - 1, RGB_PAPER);
    if (cell->marks & MARK_BADGE)
        paint_badge(pixels, x, face->badge);
}

void paint_seat(const band *pixels, const picture_cell *cell, size_t x, unsigned size, bool is_sample) {
    seat_face face = seat_face_of(size, is_sample);
    bool is_filled = cell->look == LOOK_FILLED;
    size_t side = size - 2 * face.gap;
    band_fill(pixels, x + face.gap, face.gap, side, side, is_filled ? cell->fill : RGB_PAPER);
    if (size < LEAST_OUTLINED)
        return;

    band_frame(pixels, x + face.gap, face.gap, side, 1, is_filled ? RGB_SOFT : RGB_FAINT);
    if (cell->marks & MARK_CHANGED) {
        size_t inset = face.gap - MIN(face.gap, face.change_frame / 2);
        band_frame(pixels, x + inset, inset, size - 2 * inset, MAX(face.change_frame, 1), RGB_INK);
    }
    if (cell->look == LOOK_CROSSED)
        paint_cross(pixels, x, face.cross);
    if (size >= LEAST_MARKED)
        paint_marks(pixels, cell, x, size, &face);

    text_place place = {
        .left = x + face.gap + 1,
        .width = side - 2,
        .scale = is_sample ? LARGE_SCALE : scale_for(size),
        .ink = is_filled ? RGB_INK : RGB_SOFT,
    };

    /* Names with boxes for their letters would look alike. */
    text_span name = text_of(cell->corner ? cell->corner : "");
    place.middle_y = face.name_y;
    if (band_has_glyphs(name))
        paint_centred(pixels, name, place, band_accented_text);

    place.middle_y = face.party_y;
    paint_centred(pixels, text_of(cell->label ? cell->label : ""), place, band_small_letters);
}

void paint_banner(const band *pixels, const picture_cell *cell, size_t x, size_t width, unsigned size) {
    unsigned inset = size / CELL_OVER_BANNER_INSET;
    band_fill(pixels, x, inset, width, size - 2 * inset, RGB_BANNER);

    text_place place = {.left = x, .width = width, .middle_y = size / 2, .scale = scale_for(size), .ink = RGB_PAPER};
    paint_centred(pixels, text_clip(text_of(cell->label), width / GLYPH_STEP), place, band_text);
}
