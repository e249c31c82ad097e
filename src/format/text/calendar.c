#include "format/text/calendar.h"

#include "base/basics.h"

enum { FIRST_YEAR = 1800, LAST_YEAR = 9999, FEBRUARY = 2, MONTHS_IN_YEAR = 12 };

enum {
    FIRST_SERIAL_YEAR = 1900,
    FALSE_LEAP_DAY_SERIAL = 60, /* spreadsheets count a 29 February 1900, which there never was */
    LAST_SERIAL = 2958465       /* 9999-12-31 */
};

static bool is_leap_year(int year) {
    return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
}

static int days_in_year(int year) {
    return is_leap_year(year) ? 366 : 365;
}

static int days_in_month(int year, int month) {
    static const int days[MONTHS_IN_YEAR] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    assert(month >= 1 && month <= MONTHS_IN_YEAR);

    if (month == FEBRUARY && is_leap_year(year))
        return 29;
    return days[month - 1];
}

bool date_exists(date day) {
    if (day.year < FIRST_YEAR || day.year > LAST_YEAR)
        return false;
    if (day.month < 1 || day.month > MONTHS_IN_YEAR)
        return false;
    return day.day >= 1 && day.day <= days_in_month(day.year, day.month);
}

int date_years_between(date from, date to) {
    int years = to.year - from.year;
    bool is_before_anniversary = to.month < from.month || (to.month == from.month && to.day < from.day);
    return is_before_anniversary ? years - 1 : years;
}

bool date_from_serial(uint64_t serial, date *day) {
    if (serial < 1 || serial > LAST_SERIAL)
        return false;

    int days = (int)serial;
    if (serial >= FALSE_LEAP_DAY_SERIAL)
        days--;

    int year = FIRST_SERIAL_YEAR;
    while (days > days_in_year(year)) {
        days -= days_in_year(year);
        year++;
    }

    int month = 1;
    while (days > days_in_month(year, month)) {
        days -= days_in_month(year, month);
        month++;
    }

    *day = (date){.year = year, .month = month, .day = days};
    assert(date_exists(*day));
    return true;
}
