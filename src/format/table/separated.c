/* Text with commas, semicolons or tabs between its cells. */
#include <csv.h>

#include "base/heap.h"
#include "format/table/sheet_builder.h"

enum { SAMPLED_ROWS = 200 };
#define SEPARATORS "\t;,"

/* Follows the quoting of one row after another, to guess the separator and to find quotes that would swallow rows. */
typedef struct row_scanner {
    text_span rest;
    char separator;
    uint64_t line, broken_line; /* the latter is 0 until a quoted cell does not end as it should */
    bool cuts_quotes;           /* a cell ends inside a quotation that another separator opened */
} row_scanner;

static void skip_spaces(row_scanner *scan) {
    while (scan->rest.size && (*scan->rest.bytes == ' ' || *scan->rest.bytes == '\t') &&
           *scan->rest.bytes != scan->separator)
        scan->rest = text_after(scan->rest, 1);
}

static bool at_cell_end(const row_scanner *scan) {
    return !scan->rest.size || *scan->rest.bytes == scan->separator || *scan->rest.bytes == '\n';
}

static void skip_quoted(row_scanner *scan) {
    uint64_t first_line = scan->line;
    bool open = false;
    while (scan->rest.size && (open || *scan->rest.bytes == '"')) {
        open ^= *scan->rest.bytes == '"';
        scan->line += *scan->rest.bytes == '\n';
        scan->rest = text_after(scan->rest, 1);
    }
    skip_spaces(scan);
    if ((open || !at_cell_end(scan)) && !scan->broken_line)
        scan->broken_line = first_line;
}

static void skip_unquoted(row_scanner *scan) {
    bool is_open = false;
    for (char previous = 0; !at_cell_end(scan); scan->rest = text_after(scan->rest, 1)) {
        if (*scan->rest.bytes == '"')
            is_open = !is_open && previous && strchr(SEPARATORS, previous);
        previous = *scan->rest.bytes;
    }
    scan->cuts_quotes |= is_open;
}

/* Returns how many separators the row has. */
static size_t scan_row(row_scanner *scan) {
    for (size_t separators = 0;; separators++) {
        skip_spaces(scan);
        if (scan->rest.size && *scan->rest.bytes == '"')
            skip_quoted(scan);
        skip_unquoted(scan);
        bool ends_row = !scan->rest.size || *scan->rest.bytes == '\n';
        scan->rest = text_after(scan->rest, scan->rest.size > 0);
        scan->line += ends_row;
        if (ends_row)
            return separators;
    }
}

/* The right separator leaves no quote broken, is in the most rows, and gives the most rows one length. */
static size_t rate_separator(text_span text, char separator) {
    row_scanner scan = {text, separator, 1, 0, false};
    size_t rows_with = 0, rows_alike = 0, previous = 0;
    for (size_t row = 0; row < SAMPLED_ROWS && scan.rest.size; row++) {
        size_t count = scan_row(&scan);
        rows_with += count > 0;
        rows_alike += count > 0 && count == previous;
        previous = count ? count : previous;
    }
    bool is_sound = rows_with && !scan.broken_line && !scan.cuts_quotes;
    return ((size_t)is_sound * (SAMPLED_ROWS + 1) + rows_with) * (SAMPLED_ROWS + 1) + rows_alike;
}

static char guess_separator(text_span text) {
    char best = ',';
    size_t best_rating = 0;
    for (const char *separator = SEPARATORS; *separator; separator++) {
        size_t rating = rate_separator(text, *separator);
        if (rating > best_rating) {
            best_rating = rating;
            best = *separator;
        }
    }
    return best;
}

static gw_status refuse_broken_quotes(const char *file, row_scanner scan, gw_reason *why) {
    if (!memchr(scan.rest.bytes, '"', scan.rest.size))
        return GW_OK;
    while (scan.rest.size && !scan.broken_line)
        scan_row(&scan);
    if (!scan.broken_line)
        return GW_OK;
    return FAIL_AT(why, GW_BAD_INPUT, file, scan.broken_line, GW_CODE_QUOTE,
                   "a cell starts with a quotation mark but does not end with one; close it, and write a quotation "
                   "mark inside a cell twice");
}

typedef struct collector {
    sheet_builder *builder;
    uint64_t line;
    size_t column;
    gw_status status;
    gw_reason *why;
} collector;

static void take_cell(void *bytes, size_t size, void *context) {
    collector *self = context;
    if (self->status == GW_OK && self->column == 0)
        self->status = sheet_start_row(self->builder, self->line, self->why);
    if (self->status == GW_OK)
        self->status = sheet_add_cell(self->builder, self->column++, (text_span){size ? bytes : "", size}, self->why);
    for (size_t i = 0; i < size; i++)
        self->line += ((const char *)bytes)[i] == '\n';
}

static void end_row(int terminator, void *context) {
    collector *self = context;
    (void)terminator;
    if (self->status == GW_OK && self->column == 0)
        self->status = sheet_start_row(self->builder, self->line, self->why);
    self->column = 0;
    self->line++;
}

gw_status separated_read(text_span text, char separator, sheet_builder *builder, gw_reason *why) {
    collector cells = {.builder = builder, .line = 1, .why = why};
    if (text.size >= 6 && memcmp(text.bytes, "sep=", 4) == 0 && text.bytes[5] == '\n') { /* Excel's own hint */
        separator = (char)(separator ? separator : text.bytes[4]);
        text = text_after(text, 6);
        cells.line++;
    }
    separator = (char)(separator ? separator : guess_separator(text));
    TRY(refuse_broken_quotes(builder->cells->file, (row_scanner){text, separator, cells.line, 0, false}, why));
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_realloc_func(&parser, heap_resize);
    csv_set_free_func(&parser, heap_free);
    csv_set_blk_size(&parser, SHEET_MOST_CELL_BYTES / 2);
    for (size_t size; text.size && cells.status == GW_OK; text = text_after(text, size)) {
        size = MIN(text.size, SHEET_MOST_CELL_BYTES);
        if (csv_parse(&parser, text.bytes, size, take_cell, end_row, &cells) != size)
            cells.status = FAIL_NO_MEMORY(why);
    }
    if (cells.status == GW_OK)
        csv_fini(&parser, take_cell, end_row, &cells);
    csv_free(&parser);
    return cells.status;
}
