/* Reading one sheet of an .xlsx workbook (ECMA-376). */
#ifndef FORMAT_XLSX_XLSX_H
#define FORMAT_XLSX_XLSX_H

#include "format/table/sheet_builder.h"

/* `sheet_name` is NULL for the first sheet that is not hidden; a warning then names the others that are not empty. */
gw_status xlsx_read(const input *file, const char *sheet_name, sheet_builder *builder, notes *warnings, gw_reason *why);

#endif
