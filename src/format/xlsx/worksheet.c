/* The cells of a worksheet, and the strings that they share. */
#include <stdlib.h>

#include "base/number.h"
#include "format/text/decode.h"
#include "format/xlsx/workbook.h"

enum { MOST_STRINGS = 1 << 23 };

/* Gathers the text of one string or value, which may come in runs, less the reading aids of Japanese. */
typedef struct gatherer {
    workbook *book;
    char *bytes;
    size_t size, capacity;
    bool in_text, in_phonetics;
    size_t string_capacity;
} gatherer;

static void follow_tag(gatherer *self, const char *name, bool opens) {
    if (strcmp(name, "rPh") == 0)
        self->in_phonetics = opens;
    self->in_text = opens && !self->in_phonetics && (strcmp(name, "t") == 0 || strcmp(name, "v") == 0);
}

static gw_status gather(void *context, text_span text, gw_reason *why) {
    gatherer *self = context;
    if (!self->in_text)
        return GW_OK;
    if (self->size + text.size > SHEET_MOST_CELL_BYTES)
        return FAIL_AT(why, GW_BAD_INPUT, self->book->parts.file->name, 0, GW_CODE_LIMIT,
                       "a cell is past the limit of %d bytes; shorten it", SHEET_MOST_CELL_BYTES);
    TRY_GROW(self->bytes, self->capacity, self->size + text.size, &self->book->scratch, why);
    memcpy(self->bytes + self->size, text.bytes, text.size);
    self->size += text.size;
    return GW_OK;
}

/* XML cannot hold control characters, so a workbook spells a carriage return _x000D_. */
static size_t undo_escapes(char *bytes, size_t size) {
    size_t kept = 0;
    for (size_t i = 0; i < size; i++) {
        char *end = NULL;
        bool may_be_escape = i + 6 < size && memcmp(bytes + i, "_x00", 4) == 0 && bytes[i + 6] == '_';
        unsigned long code = may_be_escape ? strtoul(bytes + i + 2, &end, 16) : 0;
        bool is_escape = code && code < 0x80 && end == bytes + i + 6;
        bytes[kept++] = (char)(is_escape ? (char)code : bytes[i]);
        i += is_escape ? 6 : 0;
    }
    return kept;
}

/* The text lasts until more is gathered. */
static gw_status take_gathered(gatherer *self, text_span *text, gw_reason *why) {
    *text = (text_span){self->size ? self->bytes : "", undo_escapes(self->bytes, self->size)};
    self->size = 0;
    if (text_is_ascii(*text) && !memchr(text->bytes, '\r', text->size))
        return GW_OK;
    notes unused = {0};
    input cell = {self->book->parts.file->name, text->bytes, text->size};
    gw_status status = decode_text(&cell, &self->book->scratch, &unused, text, why);
    notes_free(&unused);
    return status;
}

static gw_status open_in_strings(void *context, const char *name, const char **attributes, gw_reason *why) {
    (void)attributes, (void)why;
    follow_tag(context, name, true);
    return GW_OK;
}

static gw_status close_in_strings(void *context, const char *name, gw_reason *why) {
    gatherer *self = context;
    workbook *book = self->book;
    text_span text;
    follow_tag(self, name, false);
    if (strcmp(name, "si") != 0)
        return GW_OK;
    if (book->string_count == MOST_STRINGS)
        return FAIL_AT(why, GW_BAD_INPUT, book->parts.file->name, 0, GW_CODE_LIMIT,
                       "this workbook is past the limit of %d different texts; save the sheet as CSV", MOST_STRINGS);
    TRY(take_gathered(self, &text, why));
    TRY_GROW(book->strings, self->string_capacity, book->string_count + 1, &book->scratch, why);
    if (!(text.bytes = pool_text(&book->scratch, text.bytes, text.size)))
        return pool_failure(&book->scratch, why);
    book->strings[book->string_count++] = text;
    return GW_OK;
}

gw_status shared_strings_read(workbook *book, const char *part, gw_reason *why) {
    gatherer strings = {.book = book};
    return package_parse(&book->parts, part, (xml_events){open_in_strings, gather, close_in_strings, &strings}, why);
}

typedef enum cell_type { CELL_NUMBER, CELL_SHARED, CELL_TRUTH, CELL_TEXT } cell_type;

typedef struct cell_reader {
    gatherer text; /* first, so that `gather` can take this as its context */
    sheet_builder *builder;
    size_t column, next_column, hidden_rows;
    cell_type type;
    number_style style;
    bool in_cell, lacks_value;
} cell_reader;

static gw_status open_row(cell_reader *self, const char **attributes, gw_reason *why) {
    sheet_builder *builder = self->builder;
    uint64_t number;
    if (!parse_number(xml_attribute(attributes, "r"), &number))
        number = builder->row_count + 1;
    if (number <= builder->row_count || self->in_cell)
        return FAIL_DAMAGED(why, builder->cells->file);
    while (builder->row_count < number)
        TRY(sheet_start_row(builder, builder->row_count + 1, why));
    self->hidden_rows += text_choice(text_of(xml_attribute(attributes, "hidden")), "1|true") >= 0;
    self->next_column = 0;
    return GW_OK;
}

static gw_status open_cell(cell_reader *self, const char **attributes, gw_reason *why) {
    const workbook *book = self->text.book;
    const char *type = xml_attribute(attributes, "t");
    size_t column = 0;
    uint64_t style;
    for (const char *at = xml_attribute(attributes, "r"); *at >= 'A' && *at <= 'Z' && column < SHEET_MOST_COLUMNS; at++)
        column = column * 26 + (size_t)(*at - 'A' + 1);
    self->column = column ? column - 1 : self->next_column;
    if (self->column < self->next_column || !self->builder->row_count || self->in_cell)
        return FAIL_DAMAGED(why, self->builder->cells->file);
    self->next_column = self->column + 1;
    self->type = !*type || strcmp(type, "n") == 0 ? CELL_NUMBER
                 : strcmp(type, "s") == 0         ? CELL_SHARED
                 : strcmp(type, "b") == 0         ? CELL_TRUTH
                                                  : CELL_TEXT;
    bool has_style = parse_number(xml_attribute(attributes, "s"), &style) && style < book->style_count;
    self->style = has_style ? book->styles[style] : (number_style){0};
    self->in_cell = true;
    self->lacks_value = false;
    self->text.size = 0;
    return GW_OK;
}

static gw_status open_in_sheet(void *context, const char *name, const char **attributes, gw_reason *why) {
    cell_reader *self = context;
    follow_tag(&self->text, self->in_cell ? name : "", true);
    self->lacks_value |= strcmp(name, "f") == 0 && self->type == CELL_NUMBER;
    return strcmp(name, "c") == 0     ? open_cell(self, attributes, why)
           : strcmp(name, "row") == 0 ? open_row(self, attributes, why)
                                      : GW_OK;
}

static gw_status close_in_sheet(void *context, const char *name, gw_reason *why) {
    cell_reader *self = context;
    const workbook *book = self->text.book;
    char room[NUMBER_TEXT_SIZE];
    text_span text;
    uint64_t index;
    follow_tag(&self->text, name, false);
    if (strcmp(name, "c") != 0)
        return GW_OK;
    self->in_cell = false;
    TRY(take_gathered(&self->text, &text, why));
    if (!text.size && self->lacks_value)
        return FAIL_AT(why, GW_BAD_INPUT, self->builder->cells->file, self->builder->row_count, GW_CODE_WORKBOOK,
                       "the formula in column %zu was never computed; open the workbook and save it again",
                       self->column + 1);
    if (text.size && self->type == CELL_SHARED) {
        if (!text_whole_number(text, &index) || index >= book->string_count)
            return FAIL_DAMAGED(why, self->builder->cells->file);
        text = book->strings[index];
    } else if (text.size && self->type == CELL_TRUTH) {
        text = text_of(text.bytes[0] == '0' ? "FALSE" : "TRUE");
    } else if (text.size && self->type == CELL_NUMBER) {
        text = number_shown(text, self->style, book->counts_from_1904, room);
    }
    return sheet_add_cell(self->builder, self->column, text, why);
}

gw_status worksheet_read(workbook *book, const char *part, sheet_builder *builder, notes *summary, gw_reason *why) {
    cell_reader cells = {.text.book = book, .builder = builder};
    TRY(package_parse(&book->parts, part, (xml_events){open_in_sheet, gather, close_in_sheet, &cells}, why));
    if (cells.hidden_rows)
        note(summary, "%s has %zu hidden or filtered row%s, read like the others.", builder->cells->file,
             cells.hidden_rows, PLURAL(cells.hidden_rows));
    return GW_OK;
}
