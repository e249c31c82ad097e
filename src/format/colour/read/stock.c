#include "format/colour/read/stock.h"

#include "format/table/totals.h"
#include "format/text/quantity.h"
#include "format/text/terms.h"

enum { STOCK_NAME, STOCK_COUNT, STOCK_LEAST, STOCK_MOST, STOCK_DISPLAY, STOCK_PERCENT };

static const table_role roles[] = {
    [STOCK_NAME] = {.synonyms = "name|colour name|color name|block|tile|fabric|item|version|colour|color"},
    [STOCK_COUNT] = {.synonyms = "count|quantity|qty|amount|how many|pieces|pcs|number|share"},
    [STOCK_LEAST] = {.synonyms = "min|minimum|least|at least"},
    [STOCK_MOST] = {.synonyms = "max|maximum|most|at most|on hand|in stock"},
    [STOCK_DISPLAY] = {.synonyms = "display|hex|swatch|rgb|display colour|display color"},
    [STOCK_PERCENT] = {.synonyms = "percent|percentage|percentages|pct|%|Prozent|pourcentage|porcentaje|percentuale",
                       .guesses = "proportion|fraction|Anteil"},
};

const table_form stock_form = {roles, COUNT_OF(roles), .bare_role = TABLE_ABSENT};

/* What a plain number in the column of quantities is. */
typedef enum stock_unit { UNIT_CELLS, UNIT_PERCENT, UNIT_FRACTION } stock_unit;

enum { PERCENT = WANT_WHOLE / 100 };

typedef struct stock_reader {
    table *rows;
    const read_context *context;
    size_t quantities; /* the column that has them, or TABLE_ABSENT */
    stock_unit unit;
} stock_reader;

static text_span value_at(const table *rows, size_t row, size_t role) {
    return text_of(table_value(rows, row, role));
}

static bool says_percent(const char *header) {
    return strchr(header, '%') || text_has_term(text_of(header), roles[STOCK_PERCENT].synonyms);
}

/* Only a last row can be one, and only with others above it. */
static void drop_total(table *rows, notes *warnings) {
    size_t last = rows->row_count - 1;
    const char *name = table_value(rows, last, STOCK_NAME);
    if (last == 0 || (total_kind_of(name) != TOTAL_SURELY && !text_same(name, "sum")))
        return;

    note(warnings, "%s: the last row, '%.60s', was skipped as a total. If it is a colour, move it up.", rows->file,
         name);
    rows->row_count--;
}

/* What the plain numbers of a column come to, read as percentages. */
typedef struct column_sum {
    uint64_t parts; /* of WANT_WHOLE; more than that if any is above 100 */
    bool has_blank, has_decimals;
} column_sum;

static column_sum sum_column(const table *rows, size_t column) {
    column_sum sum = {0};
    for (size_t row = 0; row < rows->row_count; row++) {
        text_span text = text_of(table_cell(rows, row, column));
        uint64_t parts;
        if (!text.size) {
            sum.has_blank = true;
        } else if (colours_parse_percentage(text, &parts)) {
            sum.parts += parts;
            sum.has_decimals |= parts % PERCENT != 0;
        } else if (text_is_digits(text)) {
            sum.parts += WANT_WHOLE + 1;
        }
    }
    return sum;
}

/* A spreadsheet keeps 40% as 0.4, and saves it so unless the cell is formatted as a percentage. */
static bool are_fractions(column_sum sum) {
    enum { ROUNDING = PERCENT / 50 };
    bool fills_whole = sum.parts + ROUNDING >= PERCENT || sum.has_blank;
    return sum.has_decimals && sum.parts <= PERCENT + ROUNDING && fills_whole;
}

/* A share may be of the cells or of a hundred, and only its numbers can tell. */
static stock_unit unit_of_share(const stock_reader *self, column_sum sum) {
    bool fits_hundred = sum.parts == WANT_WHOLE || (sum.parts < WANT_WHOLE && sum.has_decimals);
    const char *header = self->rows->columns[self->quantities].header;
    note(self->context->warnings,
         "%s: the numbers under '%.60s' were taken as %s. If they are not, add --column '%s=%.60s'.", self->rows->file,
         header, fits_hundred ? "percentages" : "numbers of cells", fits_hundred ? "count" : "percent", header);
    return fits_hundred ? UNIT_PERCENT : UNIT_CELLS;
}

static stock_unit find_unit(const stock_reader *self) {
    const table *rows = self->rows;
    const table_column *column = &rows->columns[self->quantities];
    bool is_open = column->role == STOCK_COUNT && !rows->request.chosen[STOCK_COUNT];
    bool is_percent = column->role == STOCK_PERCENT || (is_open && says_percent(column->header));
    bool is_share = is_open && text_has_term(text_of(column->header), "share");
    column_sum sum = sum_column(rows, self->quantities);
    if ((!is_percent && !is_share) || sum.parts == 0)
        return UNIT_CELLS;

    if (are_fractions(sum)) {
        note(self->context->warnings,
             "%s: the numbers under '%.60s' were taken as fractions, so that 0.4 is 40%%. If they are not, write %% "
             "after each.",
             rows->file, column->header);
        return UNIT_FRACTION;
    }
    return is_percent ? UNIT_PERCENT : unit_of_share(self, sum);
}

static bool is_quantity(const char *value) {
    uint64_t number;
    text_span text = text_of(value);
    return text_ends_with(text, "%") || text_whole_number(text, &number) || colours_parse_percentage(text, &number);
}

/* The first column of numbers that has no role, or TABLE_ABSENT. */
static size_t find_stray_numbers(const table *rows) {
    for (size_t column = 0; column < rows->column_count; column++) {
        bool has_role = rows->columns[column].role != TABLE_ABSENT;
        if (!has_role && !table_column_is_empty(rows, column) && table_column_fits(rows, column, is_quantity))
            return column;
    }
    return TABLE_ABSENT;
}

static void tell_of_no_quantities(const table *rows, const read_context *context) {
    size_t stray = rows->request.chosen[STOCK_COUNT] ? TABLE_ABSENT : find_stray_numbers(rows);
    if (stray == TABLE_ABSENT) {
        note(context->summary, "%s has no column named count, percent, min or max, so the colours share equally.",
             rows->file);
        return;
    }

    const char *header = rows->columns[stray].header;
    const char *role = says_percent(header) ? "percent" : "count";
    note(context->warnings,
         "%s has no column named count, percent, min or max, so the colours share equally. If '%.60s' has their "
         "quantities, add --column '%s=%.60s'; if not, --column count=.",
         rows->file, header, role, header);
}

/* "% of quilt" has quantities, but "% cotton", which comes to more than the whole, is an attribute. */
static gw_status guess_percentages(stock_reader *self, gw_reason *why) {
    table *rows = self->rows;
    size_t stray = find_stray_numbers(rows);
    if (stray == TABLE_ABSENT || rows->request.chosen[STOCK_COUNT] || rows->request.chosen[STOCK_PERCENT] ||
        !says_percent(rows->columns[stray].header) || sum_column(rows, stray).parts > WANT_WHOLE)
        return GW_OK;

    note(self->context->warnings,
         "%s: '%.60s' was taken as each colour's percentage of the cells. If it is not, add --column count=.",
         rows->file, rows->columns[stray].header);
    self->quantities = stray;
    rows->columns[stray].role = STOCK_PERCENT;
    return table_use(rows, stray, why);
}

/* Percentages beside counts are most likely worked out from them, and rounded, so the counts are used. */
static gw_status find_quantities(stock_reader *self, gw_reason *why) {
    table *rows = self->rows;
    for (size_t role = STOCK_LEAST; role <= STOCK_MOST; role++)
        if (table_has(rows, role) && says_percent(rows->columns[rows->column_of[role]].header))
            return FAIL_AT(why, GW_BAD_INPUT, rows->file, rows->header_line, GW_CODE_QUANTITY,
                           "'%.60s' has percentages, but a min and a max are numbers of cells; give those",
                           rows->columns[rows->column_of[role]].header);

    bool has_counts = !table_column_is_empty(rows, rows->column_of[STOCK_COUNT]);
    bool prefers_percent = table_has(rows, STOCK_PERCENT) && (!has_counts || rows->request.chosen[STOCK_PERCENT]);
    self->quantities = rows->column_of[prefers_percent ? STOCK_PERCENT : STOCK_COUNT];

    bool has_range = table_has(rows, STOCK_LEAST) || table_has(rows, STOCK_MOST);
    if (self->quantities == TABLE_ABSENT && !has_range)
        TRY(guess_percentages(self, why));

    if (self->quantities != TABLE_ABSENT)
        self->unit = find_unit(self);
    else if (!has_range)
        tell_of_no_quantities(rows, self->context);
    return GW_OK;
}

/* `text` is not empty. */
static gw_status read_quantity(const stock_reader *self, size_t row, text_span text, stock_unit unit, colour_want *want,
                               gw_reason *why) {
    text_span name = value_at(self->rows, row, STOCK_NAME);
    uint64_t line = table_line(self->rows, row);
    bool speaks_for_itself = text_ends_with(text, "%") || text_spans_same(text, text_of("any"));
    if (unit == UNIT_CELLS || speaks_for_itself)
        return colours_read_want(text, name, self->rows->file, line, want, why);

    *want = (colour_want){.kind = WANT_PERCENT};
    if (!colours_parse_percentage(text, &want->least))
        return FAIL_AT(why, GW_BAD_INPUT, self->rows->file, line, GW_CODE_QUANTITY,
                       "'%.*s' is not a percentage for %.*s; write one up to 100, or name the column count",
                       SPAN_SHOWN(text), SPAN_SHOWN(name));

    if (unit == UNIT_FRACTION)
        want->least = MIN(want->least * 100, WANT_WHOLE);
    return GW_OK;
}

/* A row has a quantity, or one or both of a min and a max, or else an equal share. */
static gw_status read_want(const stock_reader *self, size_t row, colour_want *want, gw_reason *why) {
    const table *rows = self->rows;
    text_span quantity = text_of(table_cell(rows, row, self->quantities));
    stock_unit unit = self->unit;
    if (!quantity.size) {
        quantity = value_at(rows, row, STOCK_PERCENT);
        unit = UNIT_PERCENT;
    }

    bool has_least = value_at(rows, row, STOCK_LEAST).size > 0;
    bool has_most = value_at(rows, row, STOCK_MOST).size > 0;
    bool has_range = has_least || has_most;
    *want = (colour_want){.kind = has_range ? WANT_RANGE : WANT_SHARE, .least = 0, .most = QUANTITY_ANY};
    if (has_least)
        TRY(table_whole_number(rows, row, STOCK_LEAST, &want->least, why));
    if (has_most)
        TRY(table_whole_number(rows, row, STOCK_MOST, &want->most, why));

    text_span name = value_at(rows, row, STOCK_NAME);
    bool is_least_too_high = want->least > MIN(want->most, QUANTITY_MOST);
    if (is_least_too_high || (quantity.size && has_range))
        return FAIL_AT(why, GW_BAD_INPUT, rows->file, table_line(rows, row), GW_CODE_QUANTITY,
                       "%.*s needs either a count, or a min that is no more than its max; mend the row",
                       SPAN_SHOWN(name));

    return quantity.size ? read_quantity(self, row, quantity, unit, want, why) : GW_OK;
}

static gw_status add_row(const stock_reader *self, size_t row, colour_list *colours, gw_reason *why) {
    const table *rows = self->rows;
    text_span name = value_at(rows, row, STOCK_NAME);
    if (text_is_error_value(name))
        return FAIL_AT(why, GW_BAD_INPUT, rows->file, table_line(rows, row), GW_CODE_COLOURS,
                       "%.*s is a formula's error, not a colour's name; mend it", SPAN_SHOWN(name));

    colour_want want;
    TRY(read_want(self, row, &want, why));
    TRY(colours_add(colours, name, want, rows->file, table_line(rows, row), self->context->owner, why));

    assert(row < COLOUR_MOST_COLOURS);
    colours->display[row] = table_value(rows, row, STOCK_DISPLAY);
    return GW_OK;
}

gw_status stock_read(const input *file, const table_request *request, const read_context *context, colour_list *colours,
                     gw_reason *why) {
    assert(request->form == &stock_form);
    TRY_NEW(colours->stock, 1, context->owner, why);
    table *rows = colours->stock;
    TRY(table_read(file, request, context, rows, why));
    TRY(table_require(rows, STOCK_NAME, why));
    if (!rows->row_count)
        return FAIL_AT(why, GW_BAD_INPUT, file->name, rows->header_line, GW_CODE_COLOURS,
                       "there are no rows; add one for each colour");

    stock_reader self = {.rows = rows, .context = context};
    drop_total(rows, context->warnings);
    TRY(find_quantities(&self, why));

    TRY_NEW(colours->display, MIN(rows->row_count, COLOUR_MOST_COLOURS), context->owner, why);
    for (size_t row = 0; row < rows->row_count; row++)
        TRY(add_row(&self, row, colours, why));
    return GW_OK;
}
