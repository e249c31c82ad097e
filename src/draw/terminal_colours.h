/* A terminal's 256 colours, which go by their numbers. */
#ifndef DRAW_TERMINAL_COLOURS_H
#define DRAW_TERMINAL_COLOURS_H

#include "draw/palette.h"

enum { CODE_BLACK = 16, CODE_RED = 160, CODE_WHITE = 231 };

/* The one that is most like this colour. */
unsigned terminal_code_of(rgb colour);

#endif
