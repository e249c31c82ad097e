#include "format/map/label.h"

#include "format/text/name_index.h"
#include "format/text/terms.h"

static const char heading_words[] = "row|rows|column|col|aisle|door|exit|room|hall|block|section|"
                                    "Reihe|Spalte|Raum|Saal|rang|rangée|colonne|salle|fila|columna|sala|aula|rij";

/* In a pattern, a word that is this long stands for itself, and a number that is this long is unlike shorter ones. */
enum { LEAST_WORD_LENGTH = 4, DIGITS_IN_YEAR = 4 };

enum { HIGHEST_NUMBER = 99999999, PATTERN_MULTIPLIER = 1000003 };

bool label_is_heading_word(text_span word) {
    return text_is_among(word, heading_words);
}

/* A place's label has a digit. So has the caption "Row 3", but "Row 3 Seat 4" is a place. */
static bool is_plain_caption(text_span text) {
    if (!text_has_digit(text))
        return true;

    bool ends_with_colon = text.bytes[text.size - 1] == ':';
    text_span first_word = text_take_word(&text);
    text_span second_word = text_take_word(&text);

    uint64_t number;
    bool is_word_and_number = !text.size && text_whole_number(second_word, &number);
    return ends_with_colon || (is_word_and_number && label_is_heading_word(first_word));
}

typedef enum run_kind { RUN_OF_DIGITS, RUN_OF_LETTERS, RUN_OF_OTHERS } run_kind;

static run_kind kind_of_next(text_span text) {
    int32_t character = text_take_character(&text);
    if (text_is_digit(character))
        return RUN_OF_DIGITS;
    return text_is_letter(character) ? RUN_OF_LETTERS : RUN_OF_OTHERS;
}

/* Takes the next characters that are of one kind, from a text that is not empty. */
static text_span take_run(text_span *text, run_kind *kind) {
    text_span start = *text;
    *kind = kind_of_next(*text);
    while (text->size && kind_of_next(*text) == *kind)
        text_take_character(text);
    return text_before(start, *text);
}

static uint32_t value_of(text_span digits) {
    uint32_t value = 0;
    for (size_t i = 0; i < digits.size; i++)
        value = MIN(value * 10 + (uint32_t)(digits.bytes[i] - '0'), HIGHEST_NUMBER);
    return value;
}

bool label_has_number(text_span text, uint32_t number) {
    while (text.size) {
        run_kind kind;
        text_span run = take_run(&text, &kind);
        if (kind == RUN_OF_DIGITS && value_of(run) == number)
            return true;
    }
    return false;
}

/* What a run adds to a pattern. */
static uint32_t shape_of(text_span run, run_kind kind) {
    if (kind == RUN_OF_DIGITS)
        return run.size < DIGITS_IN_YEAR ? '9' : 'Y';

    size_t length = text_length(run);
    if (kind == RUN_OF_LETTERS && length < LEAST_WORD_LENGTH)
        return (uint32_t)length;
    return (uint32_t)text_hash(run);
}

/* Is there a time such as 9:30, or a date of three numbers of which one is a year? */
static bool is_dated(text_span word) {
    enum { FIRST_YEAR = 1990, LAST_YEAR = 2099, NUMBERS_IN_DATE = 3, DIGITS_IN_MINUTES = 2 };
    size_t numbers = 0;
    bool has_year = false;
    bool follows_colon = false;
    while (word.size) {
        run_kind kind;
        text_span run = take_run(&word, &kind);
        if (kind == RUN_OF_DIGITS) {
            if (follows_colon && numbers > 0 && run.size == DIGITS_IN_MINUTES)
                return true;
            numbers++;
            has_year |= value_of(run) >= FIRST_YEAR && value_of(run) <= LAST_YEAR;
        }
        follows_colon = run.size == 1 && *run.bytes == ':';
    }
    return numbers == NUMBERS_IN_DATE && has_year;
}

static label_kind kind_of(text_span text) {
    if (text_is_error_value(text))
        return LABEL_ERROR;
    if (text_is_digits(text))
        return LABEL_NUMBER;
    if (is_plain_caption(text))
        return LABEL_NONE;

    size_t count = 0;
    for (text_span word = text_take_word(&text); word.size; word = text_take_word(&text), count++)
        if (is_dated(word))
            return LABEL_DATED;
    return count > 1 ? LABEL_WORDED : LABEL_CODE;
}

label_look label_look_of(text_span text) {
    label_look look = {.kind = kind_of(text)};
    bool has_number = false;
    while (text.size && look.kind != LABEL_NONE) {
        run_kind kind;
        text_span run = take_run(&text, &kind);
        look.pattern = (look.pattern + shape_of(run, kind)) * PATTERN_MULTIPLIER;
        if (kind == RUN_OF_DIGITS && !has_number) {
            look.number = value_of(run);
            has_number = true;
        }
    }
    return look;
}

gw_status labels_repeat(const sheet *cells, pool *scratch, bool *has_one, gw_reason *why) {
    name_index seen = {0};
    *has_one = false;
    for (size_t row = 0; row < cells->height; row++)
        for (size_t column = 0; column < cells->rows[row].width && !*has_one; column++) {
            text_span text = text_of(sheet_cell(cells, row, column));
            uint32_t count_before = seen.count;
            uint32_t number;
            if (text_has_digit(text)) {
                TRY(name_index_add(&seen, text, scratch, &number, why));
                *has_one = number != count_before;
            }
        }
    return GW_OK;
}
