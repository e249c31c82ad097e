/* What SVG and HTML have in common. */
#ifndef DRAW_MARKUP_H
#define DRAW_MARKUP_H

#include "base/writer.h"
#include "format/text/text.h"

/* Users' text, as text: for an element's content or a quoted attribute, in XML or HTML. */
void write_escaped(writer *out, text_span text);

/* <tag>text</tag>, with the text escaped. NULL is empty. */
void write_element(writer *out, const char *tag, const char *text);

#endif
