/* What must be known about separated text before libcsv can parse it. The text must be decoded. */
#ifndef FORMAT_TABLE_SEPARATOR_H
#define FORMAT_TABLE_SEPARATOR_H

#include "format/text/text.h"

/* A tab, a semicolon or a comma; a comma if none of them separates anything. */
char separator_guess(text_span text);

/* Looks for a quoted cell that does not end as it should, and so would swallow the rows after it. Returns the line
 * where the first one starts, counting from `first_line`, or 0 if there is none. */
uint64_t separator_find_broken_quote(text_span text, char separator, uint64_t first_line);

#endif
