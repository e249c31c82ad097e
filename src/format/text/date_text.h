/* Dates as spreadsheets and passenger manifests write them. */
#ifndef FORMAT_TEXT_DATE_TEXT_H
#define FORMAT_TEXT_DATE_TEXT_H

#include "base/reason.h"
#include "format/text/calendar.h"

typedef enum date_order { DATE_ORDER_UNKNOWN, DATE_DAY_FIRST, DATE_MONTH_FIRST } date_order;

/* What a text means in each order. The two differ only for such as 3/4/2015. Either may be no date. */
typedef struct date_readings {
    date day_first, month_first;
} date_readings;

/* Reads 2015-04-03, 20150403, 3/4/2015, 03.04.15, 3 April 2015, Apr 3, 2015, 03APR15 or a spreadsheet's day number,
 * with or without a time of day. A two-digit year is the last such year that does not put the date after `latest`. */
date_readings date_read_both_ways(const char *text, date latest);

/* The day number that the text is, as date_read_both_ways sees it; or 0 if it is none. */
uint64_t date_day_number(const char *text);

/* The values of --date and --date-order. NULL gives no date, and DATE_ORDER_UNKNOWN. */
gw_status date_from_option(const char *text, date *day, gw_reason *why);
gw_status date_order_from_option(const char *text, date_order *order, gw_reason *why);

#endif
