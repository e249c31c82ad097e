/* The colours of pictures. */
#ifndef DRAW_PALETTE_H
#define DRAW_PALETTE_H

#include "draw/picture.h"

enum {
    RGB_PAPER = 0xFFFFFF,
    RGB_SHADE = 0xF5F7FA, /* just darker than paper, for backgrounds */
    RGB_FAINT = 0x9AA5B1, /* for lines that should not draw the eye */
    RGB_SOFT = 0x616E7C,  /* for lesser text */
    RGB_INK = 0x1F2933,
    RGB_JOINT = 0xBDB9B1,  /* between bricks */
    RGB_BAR = 0x0072B2,    /* of MARK_BAR */
    RGB_FOLD = 0x8A4B00,   /* of MARK_FOLD */
    RGB_BANNER = 0x52606D, /* and of MARK_DIVIDE */
    RGB_VALID = 0x00714E,
    RGB_FAULT = 0xD50000,
};

/* Each of the three channels is from 0 to 255. */
static inline rgb rgb_from(unsigned red, unsigned green, unsigned blue) {
    assert(red <= 0xFF && green <= 0xFF && blue <= 0xFF);
    return (red << 16) | (green << 8) | blue;
}

static inline unsigned rgb_red(rgb colour) {
    return (colour >> 16) & 0xFF;
}

static inline unsigned rgb_green(rgb colour) {
    return (colour >> 8) & 0xFF;
}

static inline unsigned rgb_blue(rgb colour) {
    return colour & 0xFF;
}

/* A CSS colour's name, in any case and with any spaces; or #rrggbb, or #rgb. */
bool palette_named(const char *name, rgb *colour);

/* The index-th of a sequence whose first members colour-blind readers can tell apart. */
rgb palette_distinct(size_t index);

/* A sequence that starts with the same thirteen, and goes on much longer before any two look alike. */
rgb palette_varied(size_t index);

/* A sequence whose members are all pale enough to write names on. */
rgb palette_pale(size_t index);

/* Ink or paper, whichever reads better on it. */
rgb palette_ink_on(rgb fill);

/* An outline that parts a cell from its like, and is hardly seen otherwise. */
rgb palette_edge_of(rgb fill);

/* Roughly how unlike they look, from 0 to about 765. */
unsigned palette_distance(rgb one, rgb other);

#endif
