/* Whole numbers as spreadsheets write them in any country.
 *
 * A number is some digits, then any groups of thousands with the same mark before each, then perhaps a decimal point
 * or comma with only zeros after it: 1,200,000.00 or 1.200.000,00. Dots and commas serve as both kinds of mark, so
 * 1,200 with nothing after it could be 1200 or 1.2, and is refused. */
#include "format/text/text.h"

enum { GROUP_DIGITS = 3, NO_MARK = 0 };

static size_t count_digits(text_span text) {
    size_t count = 0;
    while (count < text.size && text_is_digit(text.bytes[count]))
        count++;
    return count;
}

/* Moves `count` digits from the text to the end of `*value`. False if that overflows. */
static bool take_digits(text_span *text, size_t count, uint64_t *value) {
    for (size_t i = 0; i < count; i++) {
        int digit = text->bytes[i] - '0';
        if (__builtin_mul_overflow(*value, 10, value) || __builtin_add_overflow(*value, digit, value))
            return false;
    }

    *text = text_after(*text, count);
    return true;
}

static bool is_all_zeros(text_span text) {
    for (size_t i = 0; i < text.size; i++)
        if (text.bytes[i] != '0')
            return false;
    return true;
}

static bool is_decimal_mark(int32_t mark) {
    return mark == '.' || mark == ',';
}

/* Can this mark stand before a group, given the one before the groups so far? */
static bool is_group_mark(int32_t mark, int32_t earlier_mark) {
    if (earlier_mark != NO_MARK)
        return mark == earlier_mark;
    return is_decimal_mark(mark) || mark == '\'' || text_is_space(mark);
}

bool text_whole_number(text_span text, uint64_t *value) {
    text = text_trim(text);
    if (text_starts_with(text, "+"))
        text = text_after(text, 1);

    *value = 0;
    size_t leading_digits = count_digits(text);
    if (!leading_digits || !take_digits(&text, leading_digits, value))
        return false;

    bool may_have_groups = leading_digits <= GROUP_DIGITS && *value != 0;
    int32_t group_mark = NO_MARK;
    size_t group_count = 0;
    while (text.size) {
        int32_t mark = text_take_character(&text);
        bool starts_group = may_have_groups && is_group_mark(mark, group_mark) && count_digits(text) == GROUP_DIGITS;
        if (!starts_group)
            return is_decimal_mark(mark) && mark != group_mark && is_all_zeros(text);

        if (!take_digits(&text, GROUP_DIGITS, value))
            return false;
        group_mark = mark;
        group_count++;
    }

    bool is_ambiguous = group_count == 1 && is_decimal_mark(group_mark);
    return !is_ambiguous;
}
