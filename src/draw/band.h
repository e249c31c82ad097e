/* A band of pixels to paint on, with a small alphabet of its own, since a real font would slow every start. */
#ifndef DRAW_BAND_H
#define DRAW_BAND_H

#include "draw/picture.h"

enum { GLYPH_WIDTH = 5, GLYPH_HEIGHT = 7, GLYPH_STEP = 6 };

typedef struct band {
    uint8_t *pixels; /* red, green and blue */
    size_t width, height;
} band;

/* Whatever lies outside the band is left out. */
void band_fill(const band *self, size_t x, size_t y, size_t width, size_t height, rgb colour);
void band_frame(const band *self, size_t x, size_t y, size_t size, size_t thickness, rgb colour);

/* ASCII alone, in capitals; any other character is a small box. */
void band_text(const band *self, size_t x, size_t y, const char *text, size_t scale, rgb colour);

#endif
