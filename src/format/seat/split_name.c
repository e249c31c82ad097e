#include "format/seat/split_name.h"

#include "base/order.h"
#include "format/seat/cabin/map.h"
#include "format/text/terms.h"

enum { MOST_MARK_DIGITS = 6 };

/* The "14" of "014-" or "14 ". */
static text_span tidy_row(text_span row) {
    while (row.size && (row.bytes[row.size - 1] == '-' || row.bytes[row.size - 1] == ' '))
        row.size--;
    return text_as_resaved(row);
}

split_name seat_name_split(const char *name) {
    text_span whole = text_as_resaved(text_trim(text_of(name)));
    size_t digits = 0;
    while (digits < whole.size && text_is_digit(whole.bytes[whole.size - 1 - digits]))
        digits++;

    uint64_t number;
    if (digits > 0 && digits <= MOST_MARK_DIGITS && text_whole_number(text_after(whole, whole.size - digits), &number))
        return (split_name){STYLE_NUMBERED, tidy_row(text_first(whole, whole.size - digits)), (uint32_t)number};

    if (whole.size > 1) {
        char letter = column_letter(whole.bytes[whole.size - 1]);
        text_span row = tidy_row(text_first(whole, whole.size - 1));
        if (letter && row.size && text_is_digit(row.bytes[row.size - 1]))
            return (split_name){STYLE_LETTERED, row, (uint32_t)(letter - 'A')};
    }
    return (split_name){STYLE_OTHER, whole, 0};
}

static uint32_t in_capitals(char byte) {
    char letter = column_letter(byte);
    return (unsigned char)(letter ? letter : byte);
}

int seat_name_compare_rows(split_name one, split_name other) {
    int order = compare_numbers(one.style, other.style);
    if (order == 0)
        order = compare_numbers((uint32_t)one.row.size, (uint32_t)other.row.size);
    for (size_t i = 0; order == 0 && i < one.row.size; i++)
        order = compare_numbers(in_capitals(one.row.bytes[i]), in_capitals(other.row.bytes[i]));
    return order;
}
