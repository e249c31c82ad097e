/* --stock: a table with a row for each colour. */
#ifndef FORMAT_COLOUR_READ_STOCK_H
#define FORMAT_COLOUR_READ_STOCK_H

#include "format/colour/read/colours.h"

extern const table_form stock_form;

/* The request's form is stock_form. */
gw_status stock_read(const input *file, const table_request *request, const read_context *context, colour_list *colours,
                     gw_reason *why);

#endif
