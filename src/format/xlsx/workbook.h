/* What the reader of a worksheet needs from the rest of its workbook. */
#ifndef FORMAT_XLSX_WORKBOOK_H
#define FORMAT_XLSX_WORKBOOK_H

#include "format/table/sheet_builder.h"
#include "format/xlsx/numbers.h"
#include "format/xlsx/package.h"

typedef struct workbook {
    package parts;
    pool scratch;
    bool counts_from_1904;
    number_style *styles;
    size_t style_count;
    text_span *strings; /* the shared ones */
    size_t string_count;
} workbook;

gw_status shared_strings_read(workbook *book, const char *part, gw_reason *why);
gw_status worksheet_read(workbook *book, const char *part, sheet_builder *builder, notes *summary, gw_reason *why);

#endif
