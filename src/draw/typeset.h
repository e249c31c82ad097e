/* Measuring text, and breaking it into lines. The reader's font is unknown, so a width is a guess that errs on the wide
 * side for Arial, Helvetica and Noto Sans. Widths are in the unit of the font's size. */
#ifndef DRAW_TYPESET_H
#define DRAW_TYPESET_H

#include "format/text/text.h"

#define ELLIPSIS "\xE2\x80\xA6"

typedef struct font {
    unsigned size;
    bool is_bold;
} font;

unsigned typeset_width(text_span text, font type);

/* Of the widest piece that a line would not break: a word, or as much of one as ends in a hyphen. */
unsigned typeset_widest_word(text_span text, font type);

/* Takes as many words as fit in `width`. A word that is wider is broken, but at least one character is taken. */
text_span typeset_take_line(text_span *rest, font type, unsigned width);

/* How many lines it takes. NULL takes none. */
unsigned typeset_line_count(const char *text, font type, unsigned width);

/* As typeset_take_line, where all characters are equally wide. */
text_span typeset_take_columns(text_span *rest, unsigned columns);

#endif
