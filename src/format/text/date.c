#include "format/text/date.h"

#include "base/number.h"

static int days_in_month(int year, int month) {
    static const int days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    return days[month - 1] + (month == 2 && year % 4 == 0 && (year % 100 != 0 || year % 400 == 0));
}

static bool exists(date day) {
    return day.year >= 1800 && day.year <= 9999 && day.month >= 1 && day.month <= 12 && day.day >= 1 &&
           day.day <= days_in_month(day.year, day.month);
}

int date_years_between(date from, date to) {
    bool is_before_anniversary = to.month < from.month || (to.month == from.month && to.day < from.day);
    return to.year - from.year - is_before_anniversary;
}

bool date_from_serial(uint64_t serial, date *day) {
    if (serial < 1 || serial > 2958465)
        return false;
    *day = (date){1900, 1, (int)serial - (serial >= 60)}; /* spreadsheets count a 29 February 1900 */
    for (int length; day->day > (length = 337 + days_in_month(day->year, 2)); day->year++)
        day->day -= length;
    for (; day->day > days_in_month(day->year, day->month); day->month++)
        day->day -= days_in_month(day->year, day->month);
    return true;
}

/* The numbers and the month's name in a date, up to any time of day. */
typedef struct fields {
    int numbers[3], digits[3], count, named_month;
} fields;

static int month_named(text_span word) {
    static const char *const names = "january|february|march|april|may|june|july|august|september|october|november|"
                                     "december|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec";
    return text_choice(word, "sept") == 0 ? 9 : text_choice(word, names) % 12 + 1;
}

static bool split(const char *text, fields *found) {
    *found = (fields){0};
    while (*text && found->count + (found->named_month != 0) < 3) {
        const char *start = text;
        uint64_t number;
        if (take_number(&text, &number)) {
            if (text - start > 8 || *text == ':')
                return *text == ':' && found->count == 1;
            found->digits[found->count] = (int)(text - start);
            found->numbers[found->count++] = (int)number;
        } else if (text_is_letter(*text & 0x80 ? 0 : *text)) {
            while (text_is_letter(*text & 0x80 ? 0 : *text))
                text++;
            text_span word = {start, (size_t)(text - start)};
            if (month_named(word) && !found->named_month)
                found->named_month = month_named(word);
            else if (text_choice(word, "st|nd|rd|th|of|mon|tue|wed|thu|fri|sat|sun|monday|tuesday|wednesday|thursday|"
                                       "friday|saturday|sunday") < 0)
                return false;
        } else if (*text >= '0' && *text <= '9') {
            return false;
        } else {
            text++;
        }
    }
    return !*text || strchr(" T.,", *text) || *text & 0x80;
}

static date with_year(int year, int digits, int month, int day, date latest) {
    date made = {digits == 2 ? latest.year - latest.year % 100 + year : year, month, day};
    if (digits == 2 && date_years_between(made, latest) < 0)
        made.year -= 100;
    return made;
}

/* Gives the date as it reads with the day first, and with the month first; one that does not exist has no year. */
static void read_both_ways(const char *text, date latest, date ways[2]) {
    fields f;
    const int *n = f.numbers;
    ways[0] = ways[1] = (date){0};
    if (!split(text, &f))
        return;
    bool is_serial = f.digits[0] == 5 && (f.count == 1 || (f.count == 2 && strchr(".,", text[5])));
    if (f.named_month && f.count == 2)
        ways[0] = ways[1] = f.digits[0] == 4 ? (date){n[0], f.named_month, n[1]}
                                             : with_year(n[1], f.digits[1], f.named_month, n[0], latest);
    else if (f.count == 3 && f.digits[0] == 4)
        ways[0] = ways[1] = (date){n[0], n[1], n[2]};
    else if (f.count == 3)
        for (int way = 0; way < 2; way++)
            ways[way] = with_year(n[2], f.digits[2], n[1 - way], n[way], latest);
    else if (f.count == 1 && f.digits[0] == 8 && !f.named_month)
        ways[0] = ways[1] = (date){n[0] / 10000, n[0] / 100 % 100, n[0] % 100};
    else if (is_serial && !f.named_month && date_from_serial((uint64_t)n[0], &ways[0]))
        ways[1] = ways[0];
    for (int way = 0; way < 2; way++)
        if (!exists(ways[way]))
            ways[way] = (date){0};
}

gw_status date_from_option(const char *text, date *day, gw_reason *why) {
    fields f;
    *day = (date){0};
    if (text && split(text, &f) && f.count == 3 && f.digits[0] == 4)
        *day = (date){f.numbers[0], f.numbers[1], f.numbers[2]};
    if (!text || exists(*day))
        return GW_OK;
    return FAIL(why, GW_BAD_INPUT, GW_CODE_DATE,
                "--date '%.80s' is not a date; write it as YYYY-MM-DD, such as 2027-07-01", text);
}

gw_status date_order_from_option(const char *text, date_order *order, gw_reason *why) {
    *order = (date_order)(text ? text_choice(text_of(text), "dmy|mdy") + 1 : 0);
    if (text && *order == DATE_ORDER_UNKNOWN)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION, "--date-order is dmy or mdy, not '%.80s'", text);
    return GW_OK;
}

static gw_status settle_order(const table *rows, size_t known, date latest, date_order *order, notes *summary,
                              gw_reason *why) {
    size_t doubtful = TABLE_ABSENT;
    for (size_t row = 0; row < rows->row_count; row++) {
        date ways[2];
        read_both_ways(table_value(rows, row, known), latest, ways);
        if (!ways[0].year != !ways[1].year) {
            *order = ways[0].year ? DATE_DAY_FIRST : DATE_MONTH_FIRST;
            note(summary, "%s: dates were read with the %s first, as %s on line %" PRIu64 " must be.", rows->file,
                 ways[0].year ? "day" : "month", table_value(rows, row, known), table_line(rows, row));
            return GW_OK;
        }
        if (doubtful == TABLE_ABSENT && ways[0].day != ways[1].day)
            doubtful = row;
    }
    if (doubtful == TABLE_ABSENT)
        return GW_OK;
    return FAIL_AT(why, GW_BAD_INPUT, rows->file, table_line(rows, doubtful), GW_CODE_DATE_ORDER,
                   "in %.40s the day and the month could be swapped; say which is first with --date-order dmy or mdy, "
                   "or write dates as YYYY-MM-DD",
                   table_value(rows, doubtful, known));
}

gw_status date_read_column(const table *rows, size_t known, date_order order, date latest, pool *owner, notes *summary,
                           date **dates, gw_reason *why) {
    TRY_NEW(*dates, rows->row_count, owner, why);
    if (order == DATE_ORDER_UNKNOWN)
        TRY(settle_order(rows, known, latest, &order, summary, why));
    for (size_t row = 0; row < rows->row_count; row++) {
        const char *text = table_value(rows, row, known);
        bool month_first = order == DATE_MONTH_FIRST;
        date ways[2];
        read_both_ways(text, latest, ways);
        (*dates)[row] = ways[month_first];
        if (*text && !ways[month_first].year)
            return FAIL_AT(why, GW_BAD_INPUT, rows->file, table_line(rows, row), GW_CODE_DATE,
                           "'%.80s' is not a date%s; write it as YYYY-MM-DD", text,
                           !ways[!month_first].year ? ""
                           : month_first            ? " with the month first, as the others are read"
                                                    : " with the day first, as the others are read");
    }
    return GW_OK;
}
