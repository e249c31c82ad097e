#include "format/xlsx/numbers.h"

#include <stdio.h>

#include "format/text/calendar.h"

/* Spreadsheets show 15 digits; those after them are the noise of binary fractions. */
enum { SHOWN_DIGITS = 15, MOST_PLACES = 22, DAYS_FROM_1900_TO_1904 = 1462 };

number_style number_style_built_in(uint64_t id) {
    bool is_date = (id >= 14 && id <= 17) || id == 22 || (id >= 27 && id <= 31) || id == 36 || (id >= 50 && id <= 58);
    return (number_style){.is_date = is_date, .is_percent = id == 9 || id == 10};
}

number_style number_style_from_code(const char *code) {
    number_style style = {0};
    size_t zeros = strspn(code, "0");
    if (!code[zeros] && zeros <= MOST_PLACES)
        style.least_digits = (uint8_t)zeros;
    for (; *code && *code != ';'; code++) {
        const char *end = *code == '"' ? strchr(code + 1, '"') : *code == '[' ? strchr(code, ']') : NULL;
        if (end)
            code = end;
        else if (strchr("\\_*", *code) && code[1])
            code++;
        else if (strchr("dDyY", *code))
            style.is_date = true;
        else if (*code == '%')
            style.is_percent = true;
    }
    return style;
}

/* digits x 10^exponent. It is read by hand because strtod follows the program's locale. */
typedef struct decimal {
    bool negative;
    uint64_t digits;
    long exponent;
} decimal;

static bool parse_decimal(text_span text, decimal *number) {
    bool after_point = false, round_up = false, has_digit = false;
    size_t at = 0, significant = 0;
    *number = (decimal){.negative = text.size && text.bytes[0] == '-'};
    for (at += number->negative; at < text.size && (text.bytes[at] | 0x20) != 'e'; at++) {
        int digit = text.bytes[at] - '0';
        has_digit |= text.bytes[at] != '.';
        if (text.bytes[at] == '.' && !after_point) {
            after_point = true;
        } else if (digit < 0 || digit > 9 || (significant == SHOWN_DIGITS && !after_point)) {
            return false;
        } else if ((significant += significant || digit) <= SHOWN_DIGITS) {
            number->digits = number->digits * 10 + (uint64_t)digit;
            number->exponent -= after_point;
        } else {
            round_up |= significant == SHOWN_DIGITS + 1 && digit >= 5;
        }
    }
    number->digits += round_up;
    if (!has_digit || at == text.size)
        return has_digit;
    bool is_small = at + 1 < text.size && text.bytes[at + 1] == '-';
    uint64_t power;
    if (!text_whole_number(text_after(text, at + 1 + is_small), &power) || power > MOST_PLACES)
        return false;
    number->exponent += is_small ? -(long)power : (long)power;
    return true;
}

static bool as_date(decimal number, bool counts_from_1904, date *day) {
    for (; number.exponent < 0; number.exponent++)
        number.digits /= 10;
    for (; number.exponent > 0 && number.digits < UINT32_MAX; number.exponent--)
        number.digits *= 10;
    return !number.negative && date_from_serial(number.digits + (counts_from_1904 ? DAYS_FROM_1900_TO_1904 : 0), day);
}

text_span number_shown(text_span stored, number_style style, bool counts_from_1904, char room[NUMBER_TEXT_SIZE]) {
    decimal number;
    date day;
    if (!parse_decimal(stored, &number))
        return stored;
    if (style.is_date && as_date(number, counts_from_1904, &day)) {
        snprintf(room, NUMBER_TEXT_SIZE, "%04d-%02d-%02d", day.year, day.month, day.day);
        return text_of(room);
    }
    number.exponent = number.digits ? number.exponent + (style.is_percent ? 2 : 0) : 0;
    for (; number.exponent < 0 && number.digits % 10 == 0; number.exponent++)
        number.digits /= 10;
    if (number.exponent > MOST_PLACES || number.exponent < -MOST_PLACES)
        return stored;
    int places = number.exponent < 0 ? (int)-number.exponent : 0, zeros = (int)number.exponent + places;
    int size = snprintf(room, NUMBER_TEXT_SIZE, "%s%0*" PRIu64, number.negative ? "-" : "",
                        MAX(places + 1, style.least_digits - zeros), number.digits);
    memset(room + size, '0', (size_t)zeros);
    size += zeros;
    if (places) {
        memmove(room + size - places + 1, room + size - places, (size_t)places);
        room[size++ - places] = '.';
    }
    if (style.is_percent)
        room[size++] = '%';
    return (text_span){room, (size_t)size};
}
