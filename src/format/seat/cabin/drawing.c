/* A cabin drawn in text has three kinds of line:
 *
 *         ABC.DEF                      a heading, whose letters name the columns of the rows below; a dot is an aisle
 *      2  ---.-#x  exit accessible:CD  a row: its number, its seats and its tags
 *         .......                      a cross aisle
 *
 * A row may start with letters in place of a number. Such rows need no heading, or may have one of digits, and
 * lettered_rows.h tells how their seats are named. A heading is one word, so it is never taken for such a row. */
#include "format/text/drawing.h"
#include "format/seat/cabin/lettered_rows.h"
#include "format/seat/cabin/readers.h"
#include "format/seat/cabin/tags.h"

#define REFUSE(self, ...)                                                                                              \
    FAIL_AT(why, GW_BAD_INPUT, (self)->map->file, (self)->lines.number, GW_CODE_CABIN, __VA_ARGS__)

/* Nine digits always fit in 32 bits, and with a letter in a seat's name. */
enum { HIGHEST_ROW_NUMBER = 999999999 };

typedef struct drawing_reader {
    cabin_map *map;
    text_lines lines;
    const cabin_layout *layout; /* from the last heading, or else from the last row; NULL before either */
    uint64_t heading_line;      /* 0 before the first */
    bool awaits_lettered_row;   /* the heading has digits, and no row yet */
} drawing_reader;

static gw_status refuse_too_wide(const drawing_reader *self, size_t width, gw_reason *why) {
    return REFUSE(self,
                  "this has %zu columns, past the limit of %d, aisles included; "
                  "draw each side or section of the rows as a cabin of its own",
                  width, CABIN_MOST_WIDTH);
}

/* Digits that head no row with letters are more likely a row that lacks its seats. */
static gw_status refuse_stray_digits(const drawing_reader *self, gw_reason *why) {
    if (!self->awaits_lettered_row)
        return GW_OK;

    return FAIL_AT(why, GW_BAD_INPUT, self->map->file, self->heading_line, GW_CODE_CABIN,
                   "'%s' is a row with no seats, or a heading of digits, which only rows such as 'A ---.---' take; "
                   "give it seats, or head numbered rows with letters such as ABC.DEF",
                   self->layout->letters);
}

static gw_status start_heading(drawing_reader *self, text_span heading, gw_reason *why) {
    TRY(refuse_stray_digits(self, why));
    self->heading_line = self->lines.number;
    return cabin_new_layout(heading.bytes, heading.size, self->map->owner, &self->layout, why);
}

static gw_status read_letters(drawing_reader *self, text_span word, gw_reason *why) {
    if (word.size > CABIN_MOST_WIDTH)
        return refuse_too_wide(self, text_length(word), why);

    char letters[CABIN_MOST_WIDTH];
    for (size_t i = 0; i < word.size; i++) {
        if (word.bytes[i] == '.') {
            letters[i] = '.';
            continue;
        }

        letters[i] = column_letter(word.bytes[i]);
        if (!letters[i] || memchr(letters, letters[i], i))
            return REFUSE(self,
                          "'%.*s' is neither a row, which starts with its number or letters and a space, "
                          "nor different letters with dots for aisles, such as ABC.DEF; mend it or take it out",
                          SPAN_SHOWN(word));
    }
    return start_heading(self, (text_span){letters, word.size}, why);
}

static gw_status read_digits(drawing_reader *self, text_span word, gw_reason *why) {
    if (word.size > CABIN_MOST_WIDTH)
        return refuse_too_wide(self, word.size, why);

    TRY(start_heading(self, word, why));
    self->awaits_lettered_row = true;
    return GW_OK;
}

/* With no heading to tell, the dots between a row's seats are aisles, and those at its ends are just space. */
static gw_status take_layout_from(drawing_reader *self, text_span seats, gw_reason *why) {
    if (seats.size > CABIN_MOST_WIDTH)
        return refuse_too_wide(self, text_length(seats), why);

    size_t first = 0;
    size_t end = seats.size;
    while (first < end && seats.bytes[first] == '.')
        first++;
    while (first < end && seats.bytes[end - 1] == '.')
        end--;

    char letters[CABIN_MOST_WIDTH + 1] = "";
    for (size_t i = 0; i < seats.size; i++) {
        bool is_aisle = i >= first && i < end && seats.bytes[i] == '.';
        letters[i] = is_aisle ? '.' : NO_LETTER;
    }

    if (self->layout && strcmp(self->layout->letters, letters) == 0)
        return GW_OK;
    return cabin_new_layout(letters, seats.size, self->map->owner, &self->layout, why);
}

/* Is it meant as a row's seats, even if some are mistyped? Tags and headings start with another letter than x. */
static bool looks_like_seats(text_span word) {
    size_t blocked = 0;
    while (blocked < word.size && column_letter(word.bytes[blocked]) == 'X')
        blocked++;
    if (blocked == word.size)
        return blocked > 0;

    text_span rest = text_after(word, blocked);
    int32_t mark = text_take_character(&rest);
    return !text_is_letter(mark) && !text_is_digit(mark);
}

static gw_status read_seats(drawing_reader *self, text_span word, cabin_row *row, gw_reason *why) {
    const cabin_layout *layout = self->layout;
    TRY(drawing_restore_row(self->map->file, self->lines.number, layout->width, &word, self->map->owner, why));
    if (word.size != layout->width && row_is_lettered(row))
        return REFUSE(self,
                      "row %s has %zu columns, but the heading %s on line %" PRIu64 " has %" PRIu32 "; "
                      "make them agree with dots, or take that line out, as rows with letters need no heading",
                      row->letters, text_length(word), layout->letters, self->heading_line, layout->width);
    if (word.size != layout->width)
        return REFUSE(self, "the row '%.*s' has %zu columns, but the letters %s have %" PRIu32 "; make them agree",
                      SPAN_SHOWN(word), text_length(word), layout->letters, layout->width);

    for (uint32_t column = 0; column < word.size; column++) {
        char mark = word.bytes[column];
        uint32_t bit = 1U << column;
        if (mark == '.')
            continue;
        if (layout->aisles & bit)
            return REFUSE(self,
                          "column %" PRIu32 " has '%c'; "
                          "it is an aisle, so write '.', or give this row its own heading",
                          column + 1, mark);

        row->seats |= bit;
        if (mark == '#')
            row->taken |= bit;
        else if (mark == 'x' || mark == 'X')
            row->blocked |= bit;
        else if (mark != '-')
            return REFUSE(self,
                          "column %" PRIu32 " has '%c'; "
                          "write - for free, # for taken, x for blocked or . for no seat",
                          column + 1, mark);
    }
    return GW_OK;
}

static gw_status read_numbered_row(drawing_reader *self, text_span first_word, text_span rest, gw_reason *why) {
    TRY(refuse_stray_digits(self, why));
    if (!self->heading_line || lettered_has_digits(self->layout))
        return REFUSE(self, "a row comes before any line of letters; put one such as ABC.DEF above it "
                            "(a contest input takes no options of its own)");

    cabin_row *row;
    TRY(cabin_add_row(self->map->plane, self->layout, self->map->owner, &row, why));

    uint64_t number;
    if (!text_whole_number(first_word, &number) || number > HIGHEST_ROW_NUMBER)
        return REFUSE(self, "'%.*s' is not a row's number; put a space between it and the seats",
                      SPAN_SHOWN(first_word));
    row->number = (uint32_t)number;

    TRY(read_seats(self, text_take_word(&rest), row, why));
    TRY(tags_read(self->map, self->lines.number, rest, row, why));
    return cabin_map_index_row(self->map, self->lines.number, why);
}

static gw_status refuse_unclear_digits(const drawing_reader *self, const cabin_row *row, gw_reason *why) {
    uint32_t numbers[CABIN_MOST_WIDTH];
    if (lettered_has_digits(row->layout) && !lettered_number_columns(row->layout, numbers))
        return FAIL_AT(why, GW_BAD_INPUT, self->map->file, self->heading_line, GW_CODE_CABIN,
                       "the digits %s do not tell the seats' numbers; give each column one digit, counting as in "
                       "123456789012, or take the line out and give each row names=LIST",
                       row->layout->letters);
    return GW_OK;
}

static gw_status read_lettered_row(drawing_reader *self, const char letters[ROW_MOST_LETTERS + 1], text_span rest,
                                   gw_reason *why) {
    text_span seats = text_take_word(&rest);
    if (!self->heading_line) {
        TRY(drawing_restore_row(self->map->file, self->lines.number, 0, &seats, self->map->owner, why));
        TRY(take_layout_from(self, seats, why));
    }
    self->awaits_lettered_row = false;

    cabin_row *row;
    TRY(cabin_add_row(self->map->plane, self->layout, self->map->owner, &row, why));
    memcpy(row->letters, letters, sizeof row->letters);
    TRY(read_seats(self, seats, row, why));

    text_span after_seats = rest;
    text_span next_word = text_take_word(&after_seats);
    if (looks_like_seats(next_word))
        return REFUSE(self, "row %s has a space among its seats; write a dot for an aisle, as in ---.---", letters);

    TRY(refuse_unclear_digits(self, row, why));
    TRY(tags_read(self->map, self->lines.number, rest, row, why));
    return cabin_map_index_row(self->map, self->lines.number, why);
}

/* Dots, or any other marks that are neither letters, digits nor seats. */
static bool is_cross_aisle(text_span word) {
    bool has_no_letter_or_digit = text_choice(word, "|") == 0;
    return has_no_letter_or_digit && !memchr(word.bytes, '-', word.size) && !memchr(word.bytes, '#', word.size);
}

/* A heading of letters, a cross aisle, or an empty line. */
static gw_status read_other_line(drawing_reader *self, text_span word, text_span rest, gw_reason *why) {
    TRY(drawing_restore_row(self->map->file, self->lines.number, 0, &word, self->map->owner, why));
    if (!word.size)
        return GW_OK;

    /* A cross aisle above the first heading and row parts nothing. */
    bool is_aisle = is_cross_aisle(word);
    if (is_aisle && !self->layout)
        return GW_OK;

    text_span surplus = text_trim(rest);
    if (surplus.size)
        return REFUSE(self,
                      "'%.*s' follows '%.*s'; "
                      "a row is its number or up to %d letters and then its seats, as in 'A ---.---', "
                      "and a heading has dots, not spaces, for aisles",
                      SPAN_SHOWN(surplus), SPAN_SHOWN(word), ROW_MOST_LETTERS);
    if (!is_aisle)
        return read_letters(self, word, why);

    cabin_row *seatless;
    return cabin_add_row(self->map->plane, self->layout, self->map->owner, &seatless, why);
}

static bool is_digits_and_dots(text_span word) {
    bool has_digit = false;
    for (size_t i = 0; i < word.size; i++) {
        if (text_is_digit(word.bytes[i]))
            has_digit = true;
        else if (word.bytes[i] != '.')
            return false;
    }
    return has_digit;
}

static gw_status read_line(drawing_reader *self, gw_reason *why) {
    text_span rest = self->lines.line;
    text_span word = text_take_word(&rest);
    text_span after_word = rest;
    text_span second_word = text_take_word(&after_word);

    if (is_digits_and_dots(word) && !second_word.size)
        return read_digits(self, word, why);
    if (is_digits_and_dots(word) && is_digits_and_dots(second_word))
        return REFUSE(self, "these numbers are neither a row nor a heading; a heading has one digit a column and no "
                            "spaces, as in 123456.789012 (a contest input takes no options of its own)");
    if (word.size && text_is_digit(*word.bytes))
        return read_numbered_row(self, word, rest, why);

    char letters[ROW_MOST_LETTERS + 1] = "";
    if (lettered_read_row(word, letters) && looks_like_seats(second_word))
        return read_lettered_row(self, letters, rest, why);
    return read_other_line(self, word, rest, why);
}

gw_status cabin_map_read_drawing(cabin_map *map, text_span text, gw_reason *why) {
    /* Seats have grade 0 until a tag gives them another, so that must be the class with no name. */
    uint32_t unnamed;
    TRY(cabin_map_class(map, text_of(""), 0, &unnamed, why));
    assert(unnamed == 0);

    drawing_reader self = {.map = map, .lines.rest = text};
    while (text_next_line(&self.lines))
        TRY(read_line(&self, why));
    return refuse_stray_digits(&self, why);
}
