/* A number is kept as decimal digits and an exponent throughout. So 1.1000000000000001 becomes 110000000000000 x 10^-14
 * once it is cut to the digits that a spreadsheet shows, then 11 x 10^-1, and is written 1.1. Neither strtod nor
 * printf's %g would do, because they follow the program's locale. */
#include "format/xlsx/numbers.h"

#include <stdio.h>

#include "format/text/calendar.h"

enum {
    SHOWN_DIGITS = 15, /* those after them are the noise of binary fractions */
    MOST_PLACES = 22,  /* to either side of the point; with the digits, they fit in NUMBER_TEXT_SIZE */
};

enum { SECONDS_A_MINUTE = 60, SECONDS_AN_HOUR = 3600, SECONDS_A_DAY = 86400 };

number_style number_style_built_in(uint64_t id) {
    /* From ECMA-376, part 1, 18.8.30. Those from 27 to 36 and from 50 are the dates and times of East Asia. */
    static const struct {
        uint64_t first, last;
        number_style style;
    } formats[] = {
        {9, 10, {.is_percent = true}},
        {14, 17, {.is_date = true}},
        {18, 18, {.is_time = true}},
        {19, 19, {.is_time = true, .has_seconds = true}},
        {20, 20, {.is_time = true}},
        {21, 21, {.is_time = true, .has_seconds = true}},
        {22, 22, {.is_date = true, .is_time = true}},
        {27, 31, {.is_date = true}},
        {32, 35, {.is_time = true, .has_seconds = true}},
        {36, 36, {.is_date = true}},
        {45, 47, {.is_time = true, .has_seconds = true, .is_duration = true}},
        {50, 58, {.is_date = true}},
    };

    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (id >= formats[i].first && id <= formats[i].last)
            return formats[i].style;
    return (number_style){0};
}

/* A format's letters mean nothing in "quoted text", in brackets such as [Red], or just after \, _ or *. Returns the
 * last character of such a stretch, or NULL if none starts here. */
static const char *end_of_literal(const char *code) {
    if (*code == '"')
        return strchr(code + 1, '"');
    if (*code == '[')
        return strchr(code, ']');
    if (strchr("\\_*", *code) && code[1])
        return code + 1;
    return NULL;
}

number_style number_style_from_code(const char *code) {
    number_style style = {0};
    size_t zeros = strspn(code, "0");
    bool is_all_zeros = code[zeros] == '\0';
    if (is_all_zeros && zeros <= MOST_PLACES)
        style.least_digits = (uint8_t)zeros;

    /* What follows a semicolon is for negative numbers. An m is no sign of a date, because it may mean minutes. */
    for (; *code && *code != ';'; code++) {
        const char *end = end_of_literal(code);
        if (end) {
            text_span literal = {code, (size_t)(end - code)};
            style.is_duration |= *code == '[' && text_is_among(literal, "h|hh|m|mm|s|ss");
            code = end;
            continue;
        }

        style.is_date |= strchr("dDyY", *code) != NULL;
        style.is_time |= strchr("hH", *code) != NULL;
        style.has_seconds |= strchr("sS", *code) != NULL;
        style.is_percent |= *code == '%';
    }

    style.is_time |= style.is_duration || style.has_seconds;
    return style;
}

/* digits x 10^exponent */
typedef struct decimal {
    bool negative;
    uint64_t digits;
    long exponent;
} decimal;

/* Returns whether there was one. */
static bool take_minus(text_span *text) {
    if (!text_starts_with(*text, "-"))
        return false;

    *text = text_after(*text, 1);
    return true;
}

/* Digits with at most one point, rounded to SHOWN_DIGITS. False if there are more than those before the point: that is
 * no measurement but something like an ID, whose every digit counts. */
static bool parse_mantissa(text_span text, decimal *number) {
    bool after_point = false;
    bool has_digit = false;
    size_t significant = 0;

    for (size_t i = 0; i < text.size; i++) {
        if (text.bytes[i] == '.' && !after_point) {
            after_point = true;
            continue;
        }
        if (!text_is_digit(text.bytes[i]) || (significant == SHOWN_DIGITS && !after_point))
            return false;

        unsigned digit = (unsigned)(text.bytes[i] - '0');
        has_digit = true;
        if (significant || digit)
            significant++;

        if (significant <= SHOWN_DIGITS) {
            number->digits = number->digits * 10 + digit;
            if (after_point)
                number->exponent--;
        } else if (significant == SHOWN_DIGITS + 1 && digit >= 5) {
            number->digits++;
        }
    }
    return has_digit;
}

static bool parse_exponent(text_span text, decimal *number) {
    bool is_negative = take_minus(&text);
    uint64_t power;
    if (!text_whole_number(text, &power) || power > MOST_PLACES)
        return false;

    number->exponent += is_negative ? -(long)power : (long)power;
    return true;
}

static bool parse_decimal(text_span text, decimal *number) {
    *number = (decimal){0};
    number->negative = take_minus(&text);

    size_t size = 0;
    while (size < text.size && text.bytes[size] != 'e' && text.bytes[size] != 'E')
        size++;
    if (!parse_mantissa(text_first(text, size), number))
        return false;

    bool has_exponent = size < text.size;
    return !has_exponent || parse_exponent(text_after(text, size + 1), number);
}

/* A number of days, to the nearest second. False if it is negative, or past any date. */
static bool as_seconds(decimal number, uint64_t *seconds) {
    double days = (double)number.digits;
    for (long exponent = number.exponent; exponent < 0; exponent++)
        days /= 10;
    for (long exponent = number.exponent; exponent > 0; exponent--)
        days *= 10;
    if (number.negative || days > UINT32_MAX)
        return false;

    *seconds = (uint64_t)(2 * days * SECONDS_A_DAY + 1) / 2;
    return true;
}

/* Seconds are left out where the style does not show them, and where there are none. */
static void append_time(uint64_t seconds, number_style style, char buffer[NUMBER_TEXT_SIZE]) {
    if (!style.is_duration)
        seconds %= SECONDS_A_DAY;

    size_t used = strlen(buffer);
    used += (size_t)snprintf(buffer + used, NUMBER_TEXT_SIZE - used, "%s%02" PRIu64 ":%02" PRIu64, used ? " " : "",
                             seconds / SECONDS_AN_HOUR, seconds % SECONDS_AN_HOUR / SECONDS_A_MINUTE);
    if (style.has_seconds && seconds % SECONDS_A_MINUTE)
        snprintf(buffer + used, NUMBER_TEXT_SIZE - used, ":%02" PRIu64, seconds % SECONDS_A_MINUTE);
}

/* A day's number, whose fraction is the time of day. False if it is no date and no time. */
static bool format_moment(decimal number, number_style style, bool counts_from_1904, char buffer[NUMBER_TEXT_SIZE]) {
    uint64_t seconds;
    if (!as_seconds(number, &seconds))
        return false;

    *buffer = '\0';
    date day;
    uint64_t serial = seconds / SECONDS_A_DAY + (counts_from_1904 ? DAYS_FROM_1900_TO_1904 : 0);
    if (style.is_date && date_from_serial(serial, &day))
        snprintf(buffer, NUMBER_TEXT_SIZE, "%04d-%02d-%02d", day.year, day.month, day.day);
    if (style.is_time)
        append_time(seconds, style, buffer);
    return *buffer != '\0';
}

static decimal without_zeros_after_point(decimal number) {
    if (number.digits == 0)
        number.exponent = 0;

    while (number.exponent < 0 && number.digits % 10 == 0) {
        number.digits /= 10;
        number.exponent++;
    }
    return number;
}

static text_span format_decimal(decimal number, number_style style, char buffer[NUMBER_TEXT_SIZE]) {
    int places = (int)MAX(-number.exponent, 0);
    int trailing_zeros = (int)MAX(number.exponent, 0);

    /* Zeros in front make up the style's length, and give a fraction a digit before its point. */
    int least_digits = MAX(places + 1, style.least_digits - trailing_zeros);
    const char *sign = number.negative ? "-" : "";
    int size = snprintf(buffer, NUMBER_TEXT_SIZE, "%s%0*" PRIu64, sign, least_digits, number.digits);
    assert(size + trailing_zeros + strlen(".%") <= NUMBER_TEXT_SIZE);

    memset(buffer + size, '0', (size_t)trailing_zeros);
    size += trailing_zeros;

    if (places) {
        char *fraction = buffer + size - places;
        memmove(fraction + 1, fraction, (size_t)places);
        *fraction = '.';
        size++;
    }

    if (style.is_percent)
        buffer[size++] = '%';
    return (text_span){buffer, (size_t)size};
}

text_span number_shown(text_span stored, number_style style, bool counts_from_1904, char buffer[NUMBER_TEXT_SIZE]) {
    decimal number;
    if (!parse_decimal(stored, &number))
        return stored;

    bool is_moment = style.is_date || style.is_time;
    if (is_moment && format_moment(number, style, counts_from_1904, buffer))
        return text_of(buffer);

    if (style.is_percent)
        number.exponent += 2;
    number = without_zeros_after_point(number);

    if (number.exponent > MOST_PLACES || number.exponent < -MOST_PLACES)
        return stored;
    return format_decimal(number, style, buffer);
}

text_span number_iso_date_shown(text_span stored, number_style style, char buffer[NUMBER_TEXT_SIZE]) {
    enum { MINUTES_SIZE = sizeof "14:35" - 1, SECONDS_SIZE = sizeof "14:35:00" - 1 };
    text_span time = stored;
    text_span day = text_has_byte(stored, 'T') ? text_take_until(&time, 'T') : text_of("");
    if (time.size < SECONDS_SIZE || !text_has_byte(time, ':'))
        return stored;

    bool shows_seconds = style.has_seconds && !text_starts_with(text_after(time, MINUTES_SIZE), ":00");
    time.size = shows_seconds ? SECONDS_SIZE : MINUTES_SIZE;
    if (!day.size || (style.is_time && !style.is_date))
        return time;
    if (style.is_date && !style.is_time)
        return day;

    snprintf(buffer, NUMBER_TEXT_SIZE, "%.*s %.*s", (int)MIN(day.size, NUMBER_TEXT_SIZE / 2), day.bytes, (int)time.size,
             time.bytes);
    return text_of(buffer);
}
