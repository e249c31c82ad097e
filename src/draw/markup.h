/* What SVG and HTML have in common. */
#ifndef DRAW_MARKUP_H
#define DRAW_MARKUP_H

#include "base/writer.h"
#include "draw/picture.h"
#include "format/text/text.h"

/* Users' text, as text: for an element's content or a quoted attribute, in XML or HTML. */
void write_escaped(writer *out, text_span text);

/* <tag>text</tag>, with the text escaped. NULL is empty. */
void write_element(writer *out, const char *tag, const char *text);

/* The rest are for HTML alone. */

/* A page's start, up to and with its <style> tag. */
void write_page_opening(writer *out, const char *title);

/* A paragraph with the picture's verdict, if it has one. */
void write_verdict(writer *out, const picture *drawing);

/* `tag` is "th" or "td". */
void write_table_row(writer *out, const char *tag, const char *const *cells, size_t count);

#endif
