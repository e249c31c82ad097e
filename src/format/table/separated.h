/* Text with commas, semicolons or tabs between its cells. */
#ifndef FORMAT_TABLE_SEPARATED_H
#define FORMAT_TABLE_SEPARATED_H

#include "format/table/sheet_builder.h"

enum {
    SEPARATOR_UNKNOWN = '\0', /* it is taken from a first line such as "sep=;", or else guessed */
    SEPARATOR_NONE = '\r'     /* each line is one cell, since decoded text never has this byte */
};

/* The text must be decoded. */
gw_status separated_read(text_span text, char separator, sheet_builder *builder, gw_reason *why);

#endif
