/* A table's column of dates, all read with the day first or all with the month first. */
#ifndef FORMAT_TABLE_DATE_COLUMN_H
#define FORMAT_TABLE_DATE_COLUMN_H

#include "format/table/table.h"
#include "format/text/date_text.h"

/* Reads a role's column as date_read_both_ways does, and gives a date for each row. An empty cell is no date.
 *
 * Unless `order` says whether day or month comes first, any date such as 25/04/2015 settles it for the whole column;
 * if none does and it matters, the table is refused. Dates after `latest` are the caller's to refuse.
 *
 * Day numbers from 1904 are written back as dates, since a copy of the table would not say what they count from. */
gw_status date_read_column(table *rows, size_t role, date_order order, date latest, const read_context *context,
                           date **dates, gw_reason *why);

#endif
