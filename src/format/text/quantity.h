/* The quantity in NAME=QUANTITY. */
#ifndef FORMAT_TEXT_QUANTITY_H
#define FORMAT_TEXT_QUANTITY_H

#include "format/text/text.h"

#define QUANTITY_ANY UINT64_MAX
#define QUANTITY_MOST ((uint64_t)1 << 40)

/* N, MIN..MAX, ..MAX, MIN.. or any. False for anything else, such as a range that runs backwards. */
bool quantity_parse(text_span text, uint64_t *least, uint64_t *most);

#endif
