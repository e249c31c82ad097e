/* Dates as spreadsheets and passenger manifests write them. */
#ifndef FORMAT_TEXT_DATE_H
#define FORMAT_TEXT_DATE_H

#include "format/table/table.h"

typedef struct date {
    int year, month, day; /* all 0 for no date */
} date;

typedef enum date_order { DATE_ORDER_UNKNOWN, DATE_DAY_FIRST, DATE_MONTH_FIRST } date_order;

/* The values of --date and --date-order. NULL gives no date, and DATE_ORDER_UNKNOWN. */
gw_status date_from_option(const char *text, date *day, gw_reason *why);
gw_status date_order_from_option(const char *text, date_order *order, gw_reason *why);

/* Reads a known column of dates, one for each row: 2015-04-03, 20150403, 3/4/2015, 03.04.15, 3 April 2015, Apr 3,
 * 2015, 03APR15 or a spreadsheet's day number, with or without a time of day. An empty cell is no date.
 *
 * Unless `order` says whether day or month comes first, any date such as 25/04/2015 settles it for the whole column;
 * if none does and it matters, the table is refused. A two-digit year is the last such year that is not after
 * `latest`. Dates after `latest` are the caller's to refuse. */
gw_status date_read_column(const table *rows, size_t known, date_order order, date latest, pool *owner, notes *summary,
                           date **dates, gw_reason *why);

/* Whole years from one day to another; negative if `to` comes first. */
int date_years_between(date from, date to);

/* The day that a spreadsheet numbers so: 1 is 1900-01-01. False if it is not in the years 1900 to 9999. */
bool date_from_serial(uint64_t serial, date *day);

#endif
