#include "format/colour/colours.h"

#include "base/number.h"
#include "format/text/quantity.h"
#include "gridwright/options.h"

static const colour_want equal_share = {.kind = WANT_SHARE};

static gw_status refuse_many(const char *where, uint64_t line, gw_reason *why) {
    return FAIL_AT(why, GW_BAD_INPUT, where, line, GW_CODE_LIMIT, "this is past the limit of %d colours; use fewer",
                   COLOUR_MOST_COLOURS);
}

gw_status colours_add(colour_list *self, text_span name, colour_want want, const char *where, uint64_t line,
                      pool *owner, gw_reason *why) {
    if (!name.size)
        return FAIL_AT(why, GW_BAD_INPUT, where, line, GW_CODE_COLOURS,
                       "a colour has no name; give it a word or a letter");
    if (name.size == 1 && strchr("-.", name.bytes[0]))
        return FAIL_AT(why, GW_BAD_INPUT, where, line, GW_CODE_COLOURS,
                       "a colour cannot be named '-' or '.', which mark empty cells; give it a word or a letter");

    uint32_t count_before = self->names.count;
    if (count_before == COLOUR_MOST_COLOURS)
        return refuse_many(where, line, why);

    uint32_t number;
    TRY(name_index_add(&self->names, name, owner, &number, why));
    if (number != count_before)
        return FAIL_AT(why, GW_BAD_INPUT, where, line, GW_CODE_COLOURS,
                       "'%.*s' is there twice, letter case aside; give it once, with its whole quantity",
                       SPAN_SHOWN(name));

    TRY_GROW(self->wants, self->capacity, number + 1, owner, why);
    self->wants[number] = want;
    return GW_OK;
}

enum { ALPHABET_SIZE = 26, MOST_LETTERS = 3 };
_Static_assert(COLOUR_MOST_COLOURS <= ALPHABET_SIZE * ALPHABET_SIZE * ALPHABET_SIZE, "every colour's name must fit");

/* As a spreadsheet names its columns: 0 is A, 25 is Z, and 26 is AA. The name is the end of `letters`. */
static text_span lettered_name(uint32_t number, char letters[MOST_LETTERS]) {
    size_t start = MOST_LETTERS;
    for (uint32_t rest = number + 1; rest > 0; rest = (rest - 1) / ALPHABET_SIZE) {
        start--;
        letters[start] = (char)('A' + (rest - 1) % ALPHABET_SIZE);
    }
    return (text_span){letters + start, MOST_LETTERS - start};
}

gw_status colours_add_lettered(colour_list *self, uint64_t count, pool *owner, gw_reason *why) {
    if (count > COLOUR_MOST_COLOURS)
        return refuse_many("--colours", 0, why);

    self->is_lettered = true;
    while (self->names.count < count) {
        char letters[MOST_LETTERS];
        text_span name = lettered_name(self->names.count, letters);
        TRY(colours_add(self, name, equal_share, "--colours", 0, owner, why));
    }
    return GW_OK;
}

/* Reads 12.5 or 12,5 as parts of WANT_WHOLE, and drops digits that are finer than one part. False above 100. */
static bool parse_percentage(text_span text, uint64_t *parts) {
    uint64_t digit_worth = WANT_WHOLE / 100;
    bool has_point = false;
    bool has_digit = false;
    *parts = 0;

    for (size_t i = 0; i < text.size; i++) {
        char byte = text.bytes[i];
        if ((byte == '.' || byte == ',') && !has_point) {
            has_point = true;
            continue;
        }
        if (byte < '0' || byte > '9')
            return false;

        /* Before the point, a digit moves the earlier ones up. After it, each is worth a tenth of the last. */
        if (has_point)
            digit_worth /= 10;
        else
            *parts *= 10;
        *parts += (uint64_t)(byte - '0') * digit_worth;
        has_digit = true;

        if (*parts > WANT_WHOLE)
            return false;
    }
    return has_digit;
}

static bool parse_want(text_span text, colour_want *want) {
    if (text_ends_with(text, "%")) {
        text_span number = text_trim((text_span){text.bytes, text.size - 1});
        *want = (colour_want){.kind = WANT_PERCENT};
        return parse_percentage(number, &want->least);
    }

    *want = (colour_want){.kind = WANT_RANGE};
    return quantity_parse(text, &want->least, &want->most);
}

/* `name`, `where` and `line` are for a message. */
static gw_status read_want(text_span text, text_span name, const char *where, uint64_t line, colour_want *want,
                           gw_reason *why) {
    text = text_trim(text);
    if (!parse_want(text, want))
        return FAIL_AT(why, GW_BAD_INPUT, where, line, GW_CODE_QUANTITY,
                       "'%.*s' is not plainly a quantity for %.*s; write N, P%%, MIN..MAX, ..MAX or any",
                       SPAN_SHOWN(text), SPAN_SHOWN(name));
    return GW_OK;
}

/* `text` has only digits and spaces. */
static gw_status add_by_count(colour_list *self, const char *text, pool *owner, gw_reason *why) {
    text_span digits = text_trim(text_of(text));
    if (memchr(digits.bytes, ' ', digits.size))
        return FAIL(why, GW_BAD_INPUT, GW_CODE_COLOURS,
                    "--colours has '%.*s'; give one number, or names with commas between them", SPAN_SHOWN(digits));

    uint64_t count = 0;
    bool overflows = digits.size > 0 && !parse_number(text, &count);
    if (overflows)
        return refuse_many("--colours", 0, why);
    return colours_add_lettered(self, count, owner, why);
}

static gw_status add_by_list(colour_list *self, const char *text, pool *owner, gw_reason *why) {
    text_span rest = text_of(text);
    while (text_trim(rest).size) {
        text_span item = text_take_until(&rest, ',');
        bool has_quantity = memchr(item.bytes, '=', item.size) != NULL;
        text_span name = text_trim(text_take_until(&item, '='));

        colour_want want = equal_share;
        if (has_quantity)
            TRY(read_want(item, name, "--colours", 0, &want, why));
        TRY(colours_add(self, name, want, "--colours", 0, owner, why));
    }
    return GW_OK;
}

gw_status colours_parse(colour_list *self, const char *text, pool *owner, gw_reason *why) {
    bool is_count = text[strspn(text, "0123456789 ")] == '\0';
    if (is_count)
        TRY(add_by_count(self, text, owner, why));
    else
        TRY(add_by_list(self, text, owner, why));

    if (!self->names.count)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_COLOURS, "--colours gives no colours; give at least 1");
    return GW_OK;
}

enum { STOCK_NAME, STOCK_COUNT, STOCK_LEAST, STOCK_MOST, STOCK_DISPLAY };

static const char *const stock_columns[] = {
    [STOCK_NAME] = "name|colour name|color name|block|tile|fabric|item|version|colour|color",
    [STOCK_COUNT] = "count|quantity|qty|amount|how many|pieces|pcs|number|percent|share",
    [STOCK_LEAST] = "min|minimum|least|at least",
    [STOCK_MOST] = "max|maximum|most|at most|on hand|in stock",
    [STOCK_DISPLAY] = "display|hex|swatch|rgb|display colour|display color",
};

static text_span stock_value(const table *stock, size_t row, size_t column) {
    return text_of(table_value(stock, row, column));
}

/* A row has a count, or one or both of a min and a max, or else an equal share. */
static gw_status read_row_want(const table *stock, size_t row, colour_want *want, gw_reason *why) {
    text_span name = stock_value(stock, row, STOCK_NAME);
    uint64_t line = table_line(stock, row);
    text_span count = stock_value(stock, row, STOCK_COUNT);
    bool has_count = count.size > 0;
    bool has_least = stock_value(stock, row, STOCK_LEAST).size > 0;
    bool has_most = stock_value(stock, row, STOCK_MOST).size > 0;
    bool has_range = has_least || has_most;

    *want = (colour_want){.kind = has_range ? WANT_RANGE : WANT_SHARE, .least = 0, .most = QUANTITY_ANY};
    if (has_least)
        TRY(table_whole_number(stock, row, STOCK_LEAST, &want->least, why));
    if (has_most)
        TRY(table_whole_number(stock, row, STOCK_MOST, &want->most, why));

    bool is_least_too_high = want->least > MIN(want->most, QUANTITY_MOST);
    if (is_least_too_high || (has_count && has_range))
        return FAIL_AT(why, GW_BAD_INPUT, stock->file, line, GW_CODE_QUANTITY,
                       "%.*s needs either a count, or a min that is no more than its max; mend the row",
                       SPAN_SHOWN(name));

    if (has_count)
        return read_want(count, name, stock->file, line, want, why);
    return GW_OK;
}

/* Only a last row can be, and only with others above it. */
static bool is_total_row(const table *stock, size_t row) {
    if (row == 0 || row + 1 < stock->row_count)
        return false;
    return text_choice(stock_value(stock, row, STOCK_NAME), "total|totals|sum|grand total") >= 0;
}

static gw_status add_stock_row(colour_list *self, size_t row, pool *owner, gw_reason *why) {
    const table *stock = self->stock;
    colour_want want;
    TRY(read_row_want(stock, row, &want, why));

    text_span name = stock_value(stock, row, STOCK_NAME);
    TRY(colours_add(self, name, want, stock->file, table_line(stock, row), owner, why));

    assert(row < COLOUR_MOST_COLOURS);
    self->display[row] = table_value(stock, row, STOCK_DISPLAY);
    return GW_OK;
}

gw_status colours_read_stock(colour_list *self, const input *file, pool *owner, notes *summary, gw_reason *why) {
    TRY_NEW(self->stock, 1, owner, why);
    table *stock = self->stock;
    TRY(table_read(file, stock_columns, COUNT_OF(stock_columns), owner, summary, stock, why));
    TRY(table_require(stock, STOCK_NAME, why));
    if (!stock->row_count)
        return FAIL_AT(why, GW_BAD_INPUT, file->name, stock->header_line, GW_CODE_COLOURS,
                       "there are no rows; add one for each colour");

    TRY_NEW(self->display, MIN(stock->row_count, COLOUR_MOST_COLOURS), owner, why);
    for (size_t row = 0; row < stock->row_count; row++) {
        if (is_total_row(stock, row))
            note(summary, "%s: the last row is a total, and was skipped.", file->name);
        else
            TRY(add_stock_row(self, row, owner, why));
    }

    bool has_quantities =
        table_has(stock, STOCK_COUNT) || table_has(stock, STOCK_LEAST) || table_has(stock, STOCK_MOST);
    if (!has_quantities)
        note(summary, "%s has no column named count, min or max, so the colours share equally.", file->name);
    return GW_OK;
}

void colours_suggest(const colour_list *self, const char *typed, gw_reason *why) {
    /* A name of one or two letters is close to almost any other, so a guess would mislead. */
    enum { SHORTEST_GUESSED = 3, MOST_LISTED = 8 };
    const name_index *names = &self->names;

    if (strlen(typed) >= SHORTEST_GUESSED) {
        const char *closest = gw_closest_name(typed, names->names, names->count);
        if (closest) {
            reason_append(why, "; did you mean %.80s?", closest);
            return;
        }
    }

    for (uint32_t k = 0; k < MIN(names->count, MOST_LISTED); k++) {
        const char *before = k == 0 ? "; the colours are " : ", ";
        reason_append(why, "%s%.40s", before, names->names[k]);
    }
    if (names->count > MOST_LISTED)
        reason_append(why, " and more");
}
