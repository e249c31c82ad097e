/* Days of the Gregorian calendar. */
#ifndef FORMAT_TEXT_CALENDAR_H
#define FORMAT_TEXT_CALENDAR_H

#include <stdbool.h>
#include <stdint.h>

typedef struct date {
    int year, month, day; /* all 0 for no date */
} date;

/* Is it a real day in the years 1800 to 9999? */
bool date_exists(date day);

/* Whole years from one day to another; negative if `to` comes first. */
int date_years_between(date from, date to);

/* Some workbooks number their days from 1904, and so have this much less for each. */
enum { DAYS_FROM_1900_TO_1904 = 1462 };

/* The day that a spreadsheet numbers so: 1 is 1900-01-01. False if it is not in the years 1900 to 9999. */
bool date_from_serial(uint64_t serial, date *day);

#endif
