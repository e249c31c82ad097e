/* The readers of a workbook's parts. Cells refer to styles and shared strings by number, so those are read first. */
#ifndef FORMAT_XLSX_WORKBOOK_H
#define FORMAT_XLSX_WORKBOOK_H

#include "format/table/sheet_builder.h"
#include "format/xlsx/numbers.h"
#include "format/xlsx/package.h"

typedef struct workbook {
    const char *file; /* its name, for messages */
    package parts;
    pool scratch;
    bool counts_from_1904;
    number_style *styles;
    size_t style_count;
    text_span *strings; /* the shared ones */
    size_t string_count;
} workbook;

gw_status workbook_read_styles(workbook *book, const char *part, gw_reason *why);
gw_status workbook_read_strings(workbook *book, const char *part, gw_reason *why);
gw_status workbook_read_sheet(workbook *book, const char *part, sheet_builder *builder, notes *warnings,
                              gw_reason *why);

#endif
