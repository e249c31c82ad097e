/* Joining accents to their letters. Some systems store ë as an e and then a combining ¨; composed, it is one character,
 * and so one cell of a map. */
#ifndef FORMAT_TEXT_ACCENTS_H
#define FORMAT_TEXT_ACCENTS_H

#include "format/text/text.h"

/* Does this character belong to the one before it? */
bool accent_combines(int32_t character);

/* Composes well-formed UTF-8 in place, and returns its new size, which is never greater. */
size_t accents_compose(char *bytes, size_t size);

#endif
