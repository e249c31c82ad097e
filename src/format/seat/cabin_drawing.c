/* A cabin drawn in text has three kinds of line:
 *
 *         ABC.DEF                      letters, which name the columns of the rows below them; a dot is an aisle
 *      2  ---.-#x  exit accessible:CD  a row: its number, its seats and its tags
 *         .......                      a cross aisle
 */
#include "format/seat/cabin_readers.h"
#include "format/text/drawing.h"

#define REFUSE(self, ...)                                                                                              \
    FAIL_AT(why, GW_BAD_INPUT, (self)->map->file, (self)->lines.number, GW_CODE_CABIN, __VA_ARGS__)

/* Nine digits always fit in 32 bits, and with a letter in a seat's name. */
enum { HIGHEST_ROW_NUMBER = 999999999 };

/* The words that may follow a row's seats: each seat_tag in its order, and then two that take a value. */
static const char tag_words[] =
    "exit|legroom|accessible|no-infant|no-child|no-minor|no-unaccompanied|no-medical|paid|class|names";
enum { WORD_CLASS = TAG_COUNT, WORD_NAMES };

typedef struct drawing_reader {
    cabin_map *map;
    text_lines lines;
    const cabin_layout *layout; /* from the last line of letters; NULL before the first */
} drawing_reader;

static gw_status read_letters(drawing_reader *self, text_span word, gw_reason *why) {
    if (word.size > CABIN_MOST_WIDTH)
        return REFUSE(self, "this is past the limit of %d columns; a line of letters is like ABC.DEF",
                      CABIN_MOST_WIDTH);

    char letters[CABIN_MOST_WIDTH];
    for (size_t i = 0; i < word.size; i++) {
        if (word.bytes[i] == '.') {
            letters[i] = '.';
            continue;
        }

        letters[i] = column_letter(word.bytes[i]);
        if (!letters[i] || memchr(letters, letters[i], i))
            return REFUSE(self,
                          "'%.*s' is neither a row, which starts with its number, "
                          "nor different letters with dots for aisles, such as ABC.DEF",
                          SPAN_SHOWN(word));
    }
    return cabin_new_layout(letters, word.size, self->map->owner, &self->layout, why);
}

static gw_status read_seats(drawing_reader *self, text_span word, cabin_row *row, gw_reason *why) {
    const cabin_layout *layout = self->layout;
    TRY(drawing_restore_row(self->map->file, self->lines.number, layout->width, &word, self->map->owner, why));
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
                          "it is an aisle, so write '.', or give this row its own line of letters",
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

static gw_status read_names(drawing_reader *self, text_span list, cabin_row *row, gw_reason *why) {
    pool *owner = self->map->owner;
    TRY_NEW(row->names, self->layout->width, owner, why);

    bool all_fit = true;
    FOR_EACH_COLUMN(column, row->seats) {
        text_span name = text_take_until(&list, ',');
        if (!name.size || name.size >= SEAT_NAME_SIZE)
            all_fit = false;

        row->names[column] = pool_text(owner, name.bytes, name.size);
        if (!row->names[column])
            return pool_failure(owner, why);
    }

    if (!all_fit || list.size)
        return REFUSE(self,
                      "names= needs a short name for each of the row's %d seats, with commas and no spaces between",
                      __builtin_popcount(row->seats));
    return GW_OK;
}

/* The columns that letters such as "CD" or "c,d" name. False if one of them names none. */
static bool find_columns(const cabin_layout *layout, text_span letters, uint32_t *columns) {
    *columns = 0;
    for (size_t i = 0; i < letters.size; i++) {
        if (letters.bytes[i] == ',')
            continue;

        const char *found = memchr(layout->letters, column_letter(letters.bytes[i]), layout->width);
        if (!found)
            return false;
        *columns |= 1U << (found - layout->letters);
    }
    return true;
}

/* A tag is NAME, or NAME=VALUE. It is for the whole row, unless :LETTERS follows. */
static gw_status read_tag(drawing_reader *self, text_span word, cabin_row *row, gw_reason *why) {
    text_span letters = word;
    text_span value = text_take_until(&letters, ':');
    text_span name = text_take_until(&value, '=');

    int tag = text_choice(name, tag_words);
    bool takes_value = tag == WORD_CLASS || tag == WORD_NAMES;
    bool has_value = value.size > 0;
    if (tag < 0 || takes_value != has_value)
        return REFUSE(
            self,
            "'%.*s' is not a tag; "
            "they are exit, legroom, accessible, no-infant, no-child, no-minor, no-unaccompanied, no-medical, "
            "paid, class=NAME and names=LIST",
            SPAN_SHOWN(word));

    uint32_t columns = row->seats;
    if (letters.size && !find_columns(self->layout, letters, &columns))
        return REFUSE(self, "'%.*s' names a letter that is not among %s; mend it", SPAN_SHOWN(word),
                      self->layout->letters);
    columns &= row->seats;

    if (tag == WORD_NAMES)
        return read_names(self, value, row, why);
    if (tag == WORD_CLASS) {
        uint32_t grade;
        TRY(cabin_map_class(self->map, value, self->lines.number, &grade, why));
        cabin_set_class(row, columns, grade);
    } else {
        row->tagged[tag] |= columns;
    }
    return GW_OK;
}

static gw_status read_row(drawing_reader *self, text_span first_word, text_span rest, gw_reason *why) {
    if (!self->layout)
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
    for (text_span word = text_take_word(&rest); word.size; word = text_take_word(&rest))
        TRY(read_tag(self, word, row, why));
    return cabin_map_index_row(self->map, self->lines.number, why);
}

/* Dots, or any other marks that are neither letters, digits nor seats. */
static bool is_cross_aisle(text_span word) {
    bool has_no_letter_or_digit = text_choice(word, "|") == 0;
    return has_no_letter_or_digit && !memchr(word.bytes, '-', word.size) && !memchr(word.bytes, '#', word.size);
}

/* A line of letters, a cross aisle, or an empty line. */
static gw_status read_unnumbered_line(drawing_reader *self, text_span word, text_span rest, gw_reason *why) {
    TRY(drawing_restore_row(self->map->file, self->lines.number, 0, &word, self->map->owner, why));
    if (!word.size)
        return GW_OK;

    /* A cross aisle above the first line of letters parts nothing. */
    bool is_aisle = is_cross_aisle(word);
    if (is_aisle && !self->layout)
        return GW_OK;

    text_span surplus = text_trim(rest);
    if (surplus.size)
        return REFUSE(self,
                      "'%.*s' follows '%.*s'; "
                      "a row starts with its number, and letters have dots, not spaces, for aisles",
                      SPAN_SHOWN(surplus), SPAN_SHOWN(word));
    if (!is_aisle)
        return read_letters(self, word, why);

    cabin_row *seatless;
    return cabin_add_row(self->map->plane, self->layout, self->map->owner, &seatless, why);
}

static gw_status read_line(drawing_reader *self, gw_reason *why) {
    text_span rest = self->lines.line;
    text_span word = text_take_word(&rest);

    bool starts_with_digit = word.size && *word.bytes >= '0' && *word.bytes <= '9';
    if (starts_with_digit)
        return read_row(self, word, rest, why);
    return read_unnumbered_line(self, word, rest, why);
}

gw_status cabin_map_read_drawing(cabin_map *map, text_span text, gw_reason *why) {
    /* Seats have grade 0 until a tag gives them another, so that must be the class with no name. */
    uint32_t unnamed;
    TRY(cabin_map_class(map, text_of(""), 0, &unnamed, why));
    assert(unnamed == 0);

    drawing_reader self = {.map = map, .lines.rest = text};
    while (text_next_line(&self.lines))
        TRY(read_line(&self, why));
    return GW_OK;
}
