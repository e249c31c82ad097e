/* A line of text in a cell of an SVG. */
#ifndef DRAW_SVG_TEXT_H
#define DRAW_SVG_TEXT_H

#include "draw/svg_canvas.h"
#include "draw/typeset.h"

/* Text whose baseline is this share of the font's size below a point looks centred on that point. */
enum { BASELINE_DROP_PERCENT = 35 };

/* Where and how a line of text is to be written. */
typedef struct text_slot {
    unsigned centre, baseline, width;
    unsigned font_size; /* the largest to use */
    rgb colour;
    bool is_bold;
} text_slot;

/* The text shrinks to fit its slot, and is cut only when it would be too small to read. */
void svg_text(writer *out, text_span text, const text_slot *slot);

/* The font in which the text fits, or else the smallest that can be read. */
font svg_fitting_font(text_span text, font largest, unsigned width);

/* The text keeps the slot's size of font, and is made narrower if it does not fit. */
void svg_whole_text(writer *out, text_span text, const text_slot *slot);

#endif
