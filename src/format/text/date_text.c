/* A date is read in two steps. First the text is split into fields, which are numbers and perhaps a month's name,
 * whatever stands between them: "Fri, 3rd Apr 15 10:30" has the numbers 3 and 15, and April. Then how many numbers
 * there are, and how many digits the first has, tell which is which. */
#include "format/text/date_text.h"

#include "base/number.h"
#include "format/text/text.h"

enum { FIELDS_IN_DATE = 3, MONTHS_IN_YEAR = 12, SEPTEMBER = 9, YEARS_IN_CENTURY = 100 };

enum {
    SHORT_YEAR_DIGITS = 2,
    YEAR_DIGITS = 4,
    SERIAL_DIGITS = 5, /* a spreadsheet's day numbers from 1927 to 2173 */
    COMPACT_DIGITS = 8 /* 20150403, the longest number in any date */
};

typedef struct date_number {
    int value, digits;
} date_number;

typedef struct date_fields {
    date_number numbers[FIELDS_IN_DATE];
    int number_count;
    int named_month; /* from 1; 0 if no month is named */
} date_fields;

/* From 1; or 0 if the word is no month's name. */
static int month_named(text_span word) {
    static const char names[] = "january|february|march|april|may|june|july|august|september|october|november|december|"
                                "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec";
    if (text_choice(word, "sept") >= 0)
        return SEPTEMBER;

    int place = text_choice(word, names);
    if (place < 0)
        return 0;
    return place % MONTHS_IN_YEAR + 1;
}

static bool is_ignored_word(text_span word) {
    static const char ignored[] = "st|nd|rd|th|of|mon|tue|wed|thu|fri|sat|sun|"
                                  "monday|tuesday|wednesday|thursday|friday|saturday|sunday";
    return text_choice(word, ignored) >= 0;
}

/* False if the word has no place in a date. */
static bool take_word(const char **text, date_fields *found) {
    const char *start = *text;
    while (text_is_ascii_letter(**text))
        (*text)++;
    text_span word = {start, (size_t)(*text - start)};

    int month = month_named(word);
    if (!month || found->named_month)
        return is_ignored_word(word);

    found->named_month = month;
    return true;
}

static bool has_all_fields(const date_fields *found) {
    int numbers_wanted = found->named_month ? FIELDS_IN_DATE - 1 : FIELDS_IN_DATE;
    return found->number_count >= numbers_wanted;
}

/* A time of day may follow a date, and so may anything beyond ASCII, such as a narrow space or the 日 of Japanese. */
static bool may_follow_date(char byte) {
    return byte == '\0' || strchr(" T.,", byte) || (unsigned char)byte >= 0x80;
}

/* False if the text cannot be a date. */
static bool split_fields(const char *text, date_fields *found) {
    *found = (date_fields){0};

    while (*text && !has_all_fields(found)) {
        if (text_is_ascii_letter(*text)) {
            if (!take_word(&text, found))
                return false;
            continue;
        }
        if (!text_is_digit(*text)) {
            text++;
            continue;
        }

        const char *start = text;
        uint64_t value;
        if (!take_number(&text, &value))
            return false;

        /* That was an hour, so the date is over. It is whole only if it is one number, as in "20150403 10:30". */
        if (*text == ':')
            return found->number_count == 1;
        if (text - start > COMPACT_DIGITS)
            return false;
        found->numbers[found->number_count++] = (date_number){.value = (int)value, .digits = (int)(text - start)};
    }
    return may_follow_date(*text);
}

static date date_in_year(date_number year, int month, int day, date latest) {
    date made = {.year = year.value, .month = month, .day = day};
    if (year.digits != SHORT_YEAR_DIGITS)
        return made;

    made.year += latest.year - latest.year % YEARS_IN_CENTURY;
    if (date_years_between(made, latest) < 0)
        made.year -= YEARS_IN_CENTURY;
    return made;
}

static bool is_year_month_day(const date_fields *found) {
    return found->number_count == FIELDS_IN_DATE && found->numbers[0].digits == YEAR_DIGITS;
}

static date from_year_month_day(const date_fields *found) {
    const date_number *numbers = found->numbers;
    return (date){.year = numbers[0].value, .month = numbers[1].value, .day = numbers[2].value};
}

/* The year is last, as in 3 April 15, unless the first number can only be a year, as in 2015 April 3. */
static date from_named_month(const date_fields *found, date latest) {
    if (found->number_count != 2)
        return (date){0};

    const date_number *numbers = found->numbers;
    if (numbers[0].digits == YEAR_DIGITS)
        return date_in_year(numbers[0], found->named_month, numbers[1].value, latest);
    return date_in_year(numbers[1], found->named_month, numbers[0].value, latest);
}

/* A day number may have a fraction, which is the time of day: 42097.5. */
static bool is_serial(const char *text, const date_fields *found) {
    if (found->numbers[0].digits != SERIAL_DIGITS)
        return false;

    bool has_fraction = found->number_count == 2 && strchr(".,", text[SERIAL_DIGITS]);
    return found->number_count == 1 || has_fraction;
}

uint64_t date_day_number(const char *text) {
    date_fields found;
    if (!split_fields(text, &found) || found.named_month || !is_serial(text, &found))
        return 0;
    return (uint64_t)found.numbers[0].value;
}

/* For every form in which day and month cannot be confused. The date may not exist. */
static date read_one_way(const char *text, const date_fields *found, date latest) {
    if (found->named_month)
        return from_named_month(found, latest);
    if (is_year_month_day(found))
        return from_year_month_day(found);

    date_number first = found->numbers[0];
    if (found->number_count == 1 && first.digits == COMPACT_DIGITS)
        return (date){.year = first.value / 10000, .month = first.value / 100 % 100, .day = first.value % 100};

    date day;
    if (is_serial(text, found) && date_from_serial((uint64_t)first.value, &day))
        return day;
    return (date){0};
}

static date if_it_exists(date day) {
    return date_exists(day) ? day : (date){0};
}

date_readings date_read_both_ways(const char *text, date latest) {
    date_fields found;
    if (!split_fields(text, &found))
        return (date_readings){0};

    if (found.number_count < FIELDS_IN_DATE || is_year_month_day(&found)) {
        date day = if_it_exists(read_one_way(text, &found, latest));
        return (date_readings){.day_first = day, .month_first = day};
    }

    int first = found.numbers[0].value;
    int second = found.numbers[1].value;
    date_number year = found.numbers[2];
    return (date_readings){
        .day_first = if_it_exists(date_in_year(year, second, first, latest)),
        .month_first = if_it_exists(date_in_year(year, first, second, latest)),
    };
}

gw_status date_from_option(const char *text, date *day, gw_reason *why) {
    *day = (date){0};
    if (!text)
        return GW_OK;

    date_fields found;
    if (split_fields(text, &found) && is_year_month_day(&found))
        *day = from_year_month_day(&found);

    if (!date_exists(*day))
        return FAIL(why, GW_BAD_INPUT, GW_CODE_DATE,
                    "--date '%.80s' is not a date; write it as YYYY-MM-DD, such as 2027-07-01", text);
    return GW_OK;
}

gw_status date_order_from_option(const char *text, date_order *order, gw_reason *why) {
    *order = DATE_ORDER_UNKNOWN;
    if (!text)
        return GW_OK;

    if (text_choice(text_of(text), "dmy") >= 0)
        *order = DATE_DAY_FIRST;
    else if (text_choice(text_of(text), "mdy") >= 0)
        *order = DATE_MONTH_FIRST;
    else
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION, "--date-order is dmy or mdy, not '%.80s'", text);
    return GW_OK;
}
