#include "format/seat/cabin/lettered_rows.h"

#include <stdio.h>

#include "format/seat/cabin/map.h"
#include "format/text/terms.h"

enum { DECIMAL = 10, MOST_DIGITS = 9 };

/* From the one to the other, which may be less. */
typedef struct number_range {
    uint32_t first, last;
} number_range;

bool lettered_read_row(text_span word, char letters[ROW_MOST_LETTERS + 1]) {
    if (!word.size || word.size > ROW_MOST_LETTERS)
        return false;

    for (size_t i = 0; i < word.size; i++) {
        letters[i] = column_letter(word.bytes[i]);
        if (!letters[i])
            return false;
    }
    letters[word.size] = 0;
    return true;
}

/* Digits and nothing else, so not "+3" or "3.0", which a spreadsheet's cell may be. */
static bool read_number(text_span digits, uint32_t *number) {
    uint64_t value;
    if (digits.size > MOST_DIGITS || !text_is_digits(digits) || !text_whole_number(digits, &value))
        return false;

    *number = (uint32_t)value;
    return true;
}

static void spell_name(const char *letters, uint32_t number, char name[SEAT_NAME_SIZE]) {
    snprintf(name, SEAT_NAME_SIZE, "%.*s%" PRIu32, ROW_MOST_LETTERS, letters, number);
}

bool lettered_tidy_name(text_span typed, char name[SEAT_NAME_SIZE]) {
    size_t letter_count = 0;
    while (letter_count < typed.size && text_is_ascii_letter(typed.bytes[letter_count]))
        letter_count++;

    text_span digits = text_trim(text_after(typed, letter_count));
    if (text_starts_with(digits, "-"))
        digits = text_trim(text_after(digits, 1));

    char letters[ROW_MOST_LETTERS + 1];
    uint32_t number;
    if (!lettered_read_row(text_first(typed, letter_count), letters) || !read_number(digits, &number))
        return false;

    spell_name(letters, number, name);
    return true;
}

bool lettered_has_digits(const cabin_layout *layout) {
    return strpbrk(layout->letters, "0123456789") != NULL;
}

static uint32_t seat_columns(const cabin_layout *layout) {
    return ((1U << layout->width) - 1) & ~layout->aisles;
}

static uint32_t digit_over(const cabin_layout *layout, uint32_t column) {
    return (uint32_t)(layout->letters[column] - '0');
}

/* As in 531.246, where each digit is a whole number. */
static bool number_by_digits(const cabin_layout *layout, uint32_t *numbers) {
    uint32_t seen = 0;
    FOR_EACH_COLUMN(column, seat_columns(layout)) {
        uint32_t digit = digit_over(layout, column);
        if (!digit || seen >> digit & 1)
            return false;

        seen |= 1U << digit;
        numbers[column] = digit;
    }
    return true;
}

/* As in 123456789012 or 210987654321, where each is the last digit of a number that counts up from one side. */
static bool number_by_counting(const cabin_layout *layout, bool is_from_left, uint32_t *numbers) {
    uint32_t number = 0;
    for (uint32_t i = 0; i < layout->width; i++) {
        uint32_t column = is_from_left ? i : layout->width - 1 - i;
        if (layout->aisles >> column & 1)
            continue;

        uint32_t digit = digit_over(layout, column);
        if (number)
            number++;
        else
            number = digit ? digit : DECIMAL;

        if (number % DECIMAL != digit)
            return false;
        numbers[column] = number;
    }
    return true;
}

bool lettered_number_columns(const cabin_layout *layout, uint32_t numbers[CABIN_MOST_WIDTH]) {
    assert(lettered_has_digits(layout));
    return number_by_digits(layout, numbers) || number_by_counting(layout, true, numbers) ||
           number_by_counting(layout, false, numbers);
}

static void find_usual_numbers(const cabin_row *row, uint32_t numbers[CABIN_MOST_WIDTH]) {
    if (lettered_has_digits(row->layout) && lettered_number_columns(row->layout, numbers))
        return;

    uint32_t count = 0;
    FOR_EACH_COLUMN(column, row->seats)
        numbers[column] = ++count;
}

bool lettered_has_usual_names(const cabin_row *row) {
    uint32_t numbers[CABIN_MOST_WIDTH] = {0};
    find_usual_numbers(row, numbers);

    FOR_EACH_COLUMN(column, row->seats) {
        char usual[SEAT_NAME_SIZE];
        spell_name(row->letters, numbers[column], usual);
        if (strcmp(usual, row->names[column]) != 0)
            return false;
    }
    return true;
}

/* A seat's number, with or without its row's letters before it. */
static bool read_seat_number(const cabin_row *row, text_span word, uint32_t *number) {
    text_span letters = text_of(row->letters);
    if (word.size > letters.size && text_spans_same(text_first(word, letters.size), letters))
        word = text_after(word, letters.size);
    return read_number(word, number);
}

/* "9-12", or "9" for a range of one. */
static bool read_range(const cabin_row *row, text_span item, number_range *range) {
    bool has_two_ends = text_has_byte(item, '-');
    text_span first = text_take_until(&item, '-');
    text_span last = has_two_ends ? item : first;
    return read_seat_number(row, first, &range->first) && read_seat_number(row, last, &range->last);
}

/* Gives out names to a row's seats, from the left. */
typedef struct seat_namer {
    cabin_row *row;
    pool *owner;
    uint32_t unnamed; /* a mask */
    bool has_failed;  /* a name was too long, or one too many */
} seat_namer;

static gw_status give_name(seat_namer *self, text_span name, gw_reason *why) {
    if (!self->unnamed || !name.size || name.size >= SEAT_NAME_SIZE) {
        self->has_failed = true;
        return GW_OK;
    }

    const char *copy = pool_text(self->owner, name.bytes, name.size);
    if (!copy)
        return pool_failure(self->owner, why);

    self->row->names[__builtin_ctz(self->unnamed)] = copy;
    self->unnamed &= self->unnamed - 1;
    return GW_OK;
}

static gw_status give_number(seat_namer *self, uint32_t number, gw_reason *why) {
    char name[SEAT_NAME_SIZE];
    spell_name(self->row->letters, number, name);
    return give_name(self, text_of(name), why);
}

static gw_status give_range(seat_namer *self, number_range range, gw_reason *why) {
    uint32_t number = range.first;
    while (number != range.last && !self->has_failed) {
        TRY(give_number(self, number, why));
        number = number < range.last ? number + 1 : number - 1;
    }
    return give_number(self, number, why);
}

gw_status lettered_name_seats(cabin_row *row, text_span list, pool *owner, bool *is_right, gw_reason *why) {
    seat_namer self = {.row = row, .owner = owner, .unnamed = row->seats};
    TRY_NEW(row->names, row->layout->width, owner, why);

    if (!list.size) {
        uint32_t numbers[CABIN_MOST_WIDTH] = {0};
        find_usual_numbers(row, numbers);
        FOR_EACH_COLUMN(column, row->seats)
            TRY(give_number(&self, numbers[column], why));
    }

    while (list.size && !self.has_failed) {
        text_span item = text_take_until(&list, ',');
        number_range range;
        if (read_range(row, item, &range))
            TRY(give_range(&self, range, why));
        else
            TRY(give_name(&self, item, why));
    }

    *is_right = !self.has_failed && !self.unnamed;
    return GW_OK;
}

const char *lettered_short_name(const cabin_row *row, uint32_t column) {
    const char *name = row->names[column];
    uint32_t number;
    return read_seat_number(row, text_of(name), &number) ? name + strlen(row->letters) : name;
}

bool lettered_counts_on(const cabin_row *row, uint32_t column, uint32_t other_column) {
    uint32_t number;
    uint32_t other;
    return read_seat_number(row, text_of(row->names[column]), &number) &&
           read_seat_number(row, text_of(row->names[other_column]), &other) && other == number + 1;
}

uint32_t lettered_find_seats(const cabin_row *row, text_span item) {
    FOR_EACH_COLUMN(column, row->seats)
        if (text_spans_same(item, text_of(row->names[column])))
            return 1U << column;

    number_range range;
    if (!read_range(row, item, &range))
        return 0;

    uint32_t columns = 0;
    bool has_first = false;
    bool has_last = false;
    FOR_EACH_COLUMN(column, row->seats) {
        uint32_t number;
        if (!read_seat_number(row, text_of(row->names[column]), &number))
            continue;

        has_first |= number == range.first;
        has_last |= number == range.last;
        if (number >= MIN(range.first, range.last) && number <= MAX(range.first, range.last))
            columns |= 1U << column;
    }
    return has_first && has_last ? columns : 0;
}
