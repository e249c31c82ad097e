/* The colours of pictures. */
#ifndef DRAW_PALETTE_H
#define DRAW_PALETTE_H

#include "draw/picture.h"

enum { RGB_PAPER = 0xFFFFFF, RGB_INK = 0x1F2933, RGB_FAINT = 0x9AA5B1, RGB_SOFT = 0x616E7C, RGB_FAULT = 0xD50000 };

/* A CSS colour's name, in any case and with any spaces; or #rrggbb, or #rgb. */
bool palette_named(const char *name, rgb *colour);

/* The index-th of a sequence whose first members colour-blind readers can tell apart. */
rgb palette_distinct(size_t index);

/* The same, but all pale enough to write names on. */
rgb palette_pale(size_t index);

/* Ink or paper, whichever reads better on it. */
rgb palette_ink_on(rgb fill);

/* Roughly how unlike they look, from 0 to about 765. */
unsigned palette_distance(rgb one, rgb other);

#endif
