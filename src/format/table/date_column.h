/* A table's column of dates, all read with the day first or all with the month first. */
#ifndef FORMAT_TABLE_DATE_COLUMN_H
#define FORMAT_TABLE_DATE_COLUMN_H

#include "format/table/table.h"
#include "format/text/date_text.h"

/* Reads a known column as date_read_both_ways does, and gives a date for each row. An empty cell is no date.
 *
 * Unless `order` says whether day or month comes first, any date such as 25/04/2015 settles it for the whole column;
 * if none does and it matters, the table is refused. Dates after `latest` are the caller's to refuse. */
gw_status date_read_column(const table *rows, size_t known, date_order order, date latest, pool *owner, notes *summary,
                           date **dates, gw_reason *why);

#endif
