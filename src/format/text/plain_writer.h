/* Users' text in plain output, where a control character must not reach the terminal. */
#ifndef FORMAT_TEXT_PLAIN_WRITER_H
#define FORMAT_TEXT_PLAIN_WRITER_H

#include "base/writer.h"
#include "format/text/text.h"

/* Tabs and line ends become spaces; other control characters and malformed UTF-8 become '?'. */
void write_printable(writer *out, text_span text);

/* The same, then spaces up to `width` of a terminal's columns. */
void write_padded(writer *out, const char *text, size_t width);

#endif
