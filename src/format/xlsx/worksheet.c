/* The cells of a worksheet. Empty rows and cells are left out, so the others say where they are:
 *
 *     <row r="3">
 *       <c r="A3" t="s"><v>12</v></c>                     shared string 12
 *       <c r="D3" s="2"><f>B1+7</f><v>42097</v></c>       a formula's last value, a number in style 2
 *     </row>
 *
 * A row or a cell without `r` is the next one. Merged cells are listed after the rows, as <mergeCell ref="A2:A3"/>. */
#include "base/number.h"
#include "format/xlsx/cell_text.h"

enum { LETTERS_IN_ALPHABET = 26 };

typedef enum cell_type { CELL_NUMBER, CELL_SHARED, CELL_TRUTH, CELL_DATE, CELL_TEXT } cell_type;

typedef struct cell_reader {
    workbook *book;
    sheet_builder *builder;
    size_t hidden_rows;
    uint64_t row_number; /* from 1; 0 before the first row */
    size_t next_column;

    /* The rest is about the cell that is being read. */
    bool in_cell;
    size_t column;
    cell_type type;
    number_style style;
    bool has_formula, has_value;
    cell_text text;
} cell_reader;

static gw_status open_row(cell_reader *self, const char **attributes, gw_reason *why) {
    uint64_t number;
    if (!parse_number(xml_attribute(attributes, "r"), &number))
        number = self->row_number + 1;
    if (number <= self->row_number || self->in_cell)
        return FAIL_DAMAGED(why, self->book->file);
    self->row_number = number;

    if (xml_flag(attributes, "hidden"))
        self->hidden_rows++;
    self->next_column = 0;
    return GW_OK;
}

/* 1 for "A3", 27 for "AA3", and 0 without letters. It stops once past the limit, and so cannot overflow. */
static size_t column_number(const char *reference) {
    size_t number = 0;
    for (const char *at = reference; *at >= 'A' && *at <= 'Z' && number < SHEET_MOST_COLUMNS; at++)
        number = number * LETTERS_IN_ALPHABET + (size_t)(*at - 'A' + 1);
    return number;
}

static cell_type type_of_cell(const char **attributes) {
    const char *type = xml_attribute(attributes, "t");
    if (!*type || strcmp(type, "n") == 0)
        return CELL_NUMBER;
    if (strcmp(type, "s") == 0)
        return CELL_SHARED;
    if (strcmp(type, "b") == 0)
        return CELL_TRUTH;
    if (strcmp(type, "d") == 0)
        return CELL_DATE;
    return CELL_TEXT;
}

static number_style style_of_cell(const workbook *book, const char **attributes) {
    uint64_t index;
    if (!parse_number(xml_attribute(attributes, "s"), &index) || index >= book->style_count)
        return (number_style){0};
    return book->styles[index];
}

static gw_status open_cell(cell_reader *self, const char **attributes, gw_reason *why) {
    size_t number = column_number(xml_attribute(attributes, "r"));
    size_t column = number ? number - 1 : self->next_column;
    if (column < self->next_column || !self->row_number || self->in_cell)
        return FAIL_DAMAGED(why, self->book->file);

    /* Rows start only here, since a sheet may end with a row that has a height, no cells and the number 1048576. */
    sheet_builder *builder = self->builder;
    while (builder->row_count < self->row_number)
        TRY(sheet_start_row(builder, builder->row_count + 1, why));

    self->next_column = column + 1;
    self->in_cell = true;
    self->column = column;
    self->type = type_of_cell(attributes);
    self->style = style_of_cell(self->book, attributes);
    self->has_formula = false;
    self->has_value = false;
    return GW_OK;
}

/* Turns what a cell stores into what a spreadsheet shows. */
static gw_status show_value(const cell_reader *self, text_span *value, char buffer[NUMBER_TEXT_SIZE], gw_reason *why) {
    assert(value->size > 0);
    const workbook *book = self->book;

    if (self->type == CELL_SHARED) {
        uint64_t index;
        if (!text_whole_number(*value, &index) || index >= book->string_count)
            return FAIL_DAMAGED(why, book->file);
        *value = book->strings[index];
    } else if (self->type == CELL_TRUTH) {
        *value = text_of(text_is_among(*value, "0|false") ? "FALSE" : "TRUE");
    } else if (self->type == CELL_DATE) {
        *value = number_iso_date_shown(*value, self->style, buffer);
    } else if (self->type == CELL_NUMBER) {
        *value = number_shown(*value, self->style, book->counts_from_1904, buffer);
    }
    return GW_OK;
}

static gw_status close_cell(cell_reader *self, gw_reason *why) {
    self->in_cell = false;
    text_span value;
    TRY(cell_text_take(&self->text, &value, why));

    /* A formula's text may well be empty, but its number cannot be. */
    bool lacks_value = !value.size && (self->type == CELL_NUMBER || !self->has_value);
    if (self->has_formula && lacks_value)
        TRY(sheet_add_uncomputed(self->builder, self->column, why));

    char buffer[NUMBER_TEXT_SIZE];
    if (value.size)
        TRY(show_value(self, &value, buffer, why));
    return sheet_add_cell(self->builder, self->column, value, why);
}

/* Reads "B7" as row 6 and column 1. */
static bool parse_reference(text_span text, sheet_point *at) {
    size_t column = column_number(text.bytes);
    while (text.size && text_is_ascii_letter(*text.bytes))
        text = text_after(text, 1);

    uint64_t row;
    if (!text_whole_number(text, &row) || !row || row > SHEET_MOST_ROWS || !column || column > SHEET_MOST_COLUMNS)
        return false;

    *at = (sheet_point){(uint32_t)row - 1, (uint32_t)column - 1};
    return true;
}

/* A range that makes no sense merges nothing. */
static gw_status open_merge(cell_reader *self, const char **attributes, gw_reason *why) {
    text_span last = text_of(xml_attribute(attributes, "ref"));
    text_span first = text_take_until(&last, ':');

    sheet_range range;
    if (!parse_reference(first, &range.first) || !parse_reference(last, &range.last))
        return GW_OK;
    if (range.first.row > range.last.row || range.first.column > range.last.column)
        return GW_OK;
    return sheet_add_merge(self->builder, range, why);
}

static gw_status on_open(void *context, const char *name, const char **attributes, gw_reason *why) {
    cell_reader *self = context;
    if (strcmp(name, "c") == 0)
        return open_cell(self, attributes, why);
    if (strcmp(name, "row") == 0)
        return open_row(self, attributes, why);
    if (strcmp(name, "mergeCell") == 0)
        return open_merge(self, attributes, why);
    if (!self->in_cell)
        return GW_OK;

    if (strcmp(name, "f") == 0)
        self->has_formula = true;
    if (strcmp(name, "v") == 0)
        self->has_value = true;
    cell_text_open(&self->text, name);
    return GW_OK;
}

static gw_status on_text(void *context, text_span text, gw_reason *why) {
    cell_reader *self = context;
    return cell_text_add(&self->text, text, why);
}

static gw_status on_close(void *context, const char *name, gw_reason *why) {
    cell_reader *self = context;
    cell_text_close(&self->text, name);

    if (strcmp(name, "c") == 0)
        return close_cell(self, why);
    return GW_OK;
}

static gw_status read_part(workbook *book, const char *part, sheet_builder *builder, notes *warnings, gw_reason *why) {
    if (!part)
        return FAIL_DAMAGED(why, book->file);

    cell_reader cells = {.book = book, .builder = builder, .text.book = book};
    xml_events events = {.open = on_open, .text = on_text, .close = on_close, .context = &cells};
    TRY(package_parse(&book->parts, part, events, why));

    if (cells.hidden_rows)
        note(warnings, "%s has %zu hidden or filtered row%s, read like the others; delete any that do not belong.",
             book->file, cells.hidden_rows, PLURAL(cells.hidden_rows));
    return GW_OK;
}

gw_status workbook_read_sheet(workbook *book, const listed_sheet *listed, const char *shown_name,
                              const read_context *context, sheet *cells, gw_reason *why) {
    /* A few bytes can stand for a long shared string or a far-off cell, so the package's own limit is not enough. */
    if (book->held_bytes > PACKAGE_MOST_UNPACKED_BYTES)
        return FAIL_AT(why, GW_BAD_INPUT, book->file, 0, GW_CODE_LIMIT,
                       "its sheets together hold more than the limit of %d MiB; hide those that are not needed",
                       PACKAGE_MOST_UNPACKED_BYTES >> 20);

    *cells = (sheet){.file = shown_name, .is_workbook = true, .counts_from_1904 = book->counts_from_1904};
    sheet_builder builder = {.cells = cells, .owner = context->owner};

    const char *own_name = book->file;
    book->file = book->parts.name = shown_name;
    gw_status status = read_part(book, listed->part, &builder, context->warnings, why);
    book->file = book->parts.name = own_name;

    book->held_bytes += builder.text_size;
    book->held_bytes += builder.row_count * sizeof *cells->rows;
    book->held_bytes += builder.cell_count * sizeof *cells->starts;
    return status;
}
