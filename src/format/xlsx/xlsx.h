/* Reading one sheet of an .xlsx workbook (ECMA-376). */
#ifndef FORMAT_XLSX_XLSX_H
#define FORMAT_XLSX_XLSX_H

#include "format/table/sheet.h"

typedef struct sheet_choice {
    const char *name; /* NULL for the first that is not hidden; a warning then names the others that are not empty */
    bool is_room;     /* so that warning offers --all-sheets too */
} sheet_choice;

gw_status xlsx_read(const input *file, sheet_choice choice, const read_context *context, sheet *cells, gw_reason *why);

#endif
