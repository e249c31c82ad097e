/* An open workbook, from which any number of sheets can be read. */
#ifndef FORMAT_XLSX_WORKBOOK_H
#define FORMAT_XLSX_WORKBOOK_H

#include "format/table/sheet_builder.h"
#include "format/xlsx/numbers.h"
#include "format/xlsx/package.h"

typedef struct listed_sheet {
    const char *name;
    const char *part; /* NULL if nothing links to it */
    bool is_visible;
} listed_sheet;

typedef struct workbook {
    const char *file; /* its name, for messages */
    package parts;
    pool scratch;
    listed_sheet *sheets; /* in the order of their tabs */
    size_t sheet_count;
    uint64_t held_bytes; /* by all the sheets that have been read */

    bool counts_from_1904;
    number_style *styles;
    size_t style_count;
    text_span *strings; /* the shared ones */
    size_t string_count;
} workbook;

/* The workbook must not move until it is closed. Close it even if it did not open. */
gw_status workbook_open(workbook *book, const input *file, gw_reason *why);
void workbook_close(workbook *book);

/* The sheet of this name, or with NULL the first that is not hidden. NULL if there is none. */
const listed_sheet *workbook_find_sheet(const workbook *book, const char *name);

/* Messages call the sheet `shown_name`, which is not copied. */
gw_status workbook_read_sheet(workbook *book, const listed_sheet *listed, const char *shown_name,
                              const read_context *context, sheet *cells, gw_reason *why);

/* For workbook_open. Cells refer to styles and shared strings by number, so those are read first. */
gw_status workbook_read_styles(workbook *book, const char *part, gw_reason *why);
gw_status workbook_read_strings(workbook *book, const char *part, gw_reason *why);

#endif
