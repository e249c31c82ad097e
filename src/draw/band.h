/* A band of pixels to paint on, with a small alphabet of its own, since a real font would slow every start. */
#ifndef DRAW_BAND_H
#define DRAW_BAND_H

#include "draw/picture.h"
#include "draw/shape.h"
#include "format/text/text.h"

enum { GLYPH_WIDTH = 5, GLYPH_HEIGHT = 7, GLYPH_STEP = 6 }; /* the step is from one character to the next */
enum { BYTES_A_PIXEL = 3 };                                 /* red, green and blue */

typedef struct band {
    uint8_t *bytes;
    size_t width, height;
} band;

static inline uint8_t *band_pixel(const band *self, size_t x, size_t y) {
    assert(x < self->width && y < self->height);
    return self->bytes + BYTES_A_PIXEL * (y * self->width + x);
}

/* Makes it all white. */
void band_clear(const band *self);

/* Moves it up, so that its first lines are lost and its last are white. */
void band_scroll(const band *self, size_t lines);

/* Whatever lies outside the band is left out. */
void band_fill(const band *self, size_t x, size_t y, size_t width, size_t height, rgb colour);
void band_frame(const band *self, size_t x, size_t y, size_t size, size_t thickness, rgb colour);

/* A cell whose box starts at the top of the band, once `depth` is pared off all round: all of it, or its rim. */
void band_shape(const band *self, size_t x, cell_shape shape, unsigned depth, rgb colour);
void band_outline(const band *self, size_t x, cell_shape shape, unsigned depth, unsigned thickness, rgb colour);

/* Its middle is the top left corner of the pixel at x, y. */
void band_disc(const band *self, size_t x, size_t y, size_t radius, rgb colour);

static inline size_t band_text_width(size_t length, size_t scale) {
    assert(length > 0);
    return ((length - 1) * GLYPH_STEP + GLYPH_WIDTH) * scale;
}

/* ASCII alone, in capitals; any other character is a small box. Each dot of a character is `scale` pixels square. */
void band_text(const band *self, size_t x, size_t y, text_span text, size_t scale, rgb colour);

/* The same, with the common accents, which stand outside the glyphs' height. */
void band_accented_text(const band *self, size_t x, size_t y, text_span text, size_t scale, rgb colour);

/* Can band_accented_text write it with no box, and no accent lost? */
bool band_has_glyphs(text_span text);

/* As band_text, for a text of SMALL_LETTERS, which stay small. */
void band_small_letters(const band *self, size_t x, size_t y, text_span text, size_t scale, rgb colour);

/* Puts a text in ASCII, as nearly as can be: "Łódź" is spelt "lodz". */
gw_status band_spell(const char *text, pool *owner, const char **spelt, gw_reason *why);

#endif
