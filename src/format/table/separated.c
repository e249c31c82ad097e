#include "format/table/separated.h"

#include <csv.h>

#include "base/heap.h"
#include "format/table/separator.h"

/* libcsv's callbacks cannot stop it, so it is fed a chunk at a time, and a failure takes effect between chunks. Its
 * buffer for one cell grows by fixed steps, which must be long, or a huge cell would be copied over and over. */
enum { CHUNK_BYTES = SHEET_MOST_CELL_BYTES, CELL_BUFFER_STEP = SHEET_MOST_CELL_BYTES / 2 };

/* What libcsv's callbacks share. */
typedef struct cell_collector {
    sheet_builder *builder;
    uint64_t line;
    size_t column;
    gw_status status;
    gw_reason *why;
} cell_collector;

static gw_status start_row_if_new(const cell_collector *self) {
    if (self->column > 0)
        return GW_OK;
    return sheet_start_row(self->builder, self->line, self->why);
}

static gw_status add_cell(cell_collector *self, text_span text) {
    TRY(start_row_if_new(self));
    TRY(sheet_add_cell(self->builder, self->column, text, self->why));
    self->column++;

    /* A quoted cell may run over several lines. */
    for (size_t i = 0; i < text.size; i++)
        if (text.bytes[i] == '\n')
            self->line++;
    return GW_OK;
}

static void on_cell(void *bytes, size_t size, void *context) {
    cell_collector *self = context;
    text_span text = {size ? bytes : "", size};
    if (self->status == GW_OK)
        self->status = add_cell(self, text);
}

static void on_row_end(int terminator, void *context) {
    (void)terminator;
    cell_collector *self = context;

    /* An empty line has had no cell to start its row. */
    if (self->status == GW_OK)
        self->status = start_row_if_new(self);

    self->column = 0;
    self->line++;
}

static gw_status feed_parser(struct csv_parser *parser, text_span text, cell_collector *cells, gw_reason *why) {
    while (text.size) {
        size_t size = MIN(text.size, CHUNK_BYTES);
        size_t parsed = csv_parse(parser, text.bytes, size, on_cell, on_row_end, cells);
        if (parsed != size)
            return FAIL_NO_MEMORY(why);

        TRY(cells->status);
        text = text_after(text, size);
    }

    csv_fini(parser, on_cell, on_row_end, cells);
    return cells->status;
}

static gw_status parse(text_span text, char separator, uint64_t first_line, sheet_builder *builder, gw_reason *why) {
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL); /* which reports empty lines too */
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_realloc_func(&parser, heap_resize);
    csv_set_free_func(&parser, heap_free);
    csv_set_blk_size(&parser, CELL_BUFFER_STEP);

    cell_collector cells = {.builder = builder, .line = first_line, .why = why};
    gw_status status = feed_parser(&parser, text, &cells, why);
    csv_free(&parser);
    return status;
}

/* Excel takes a first line such as "sep=;" to name the separator. Without one, the text is left as it is. */
static char take_named_separator(text_span *text) {
    if (!text_starts_with(*text, "sep="))
        return SEPARATOR_UNKNOWN;

    text_span rest = text_after(*text, strlen("sep="));
    if (rest.size < 2 || rest.bytes[1] != '\n')
        return SEPARATOR_UNKNOWN;

    *text = text_after(rest, 2);
    return rest.bytes[0];
}

gw_status separated_read(text_span text, char separator, sheet_builder *builder, gw_reason *why) {
    char named = take_named_separator(&text);
    uint64_t first_line = named == SEPARATOR_UNKNOWN ? 1 : 2;

    if (separator == SEPARATOR_UNKNOWN)
        separator = named;
    if (separator == SEPARATOR_UNKNOWN)
        separator = separator_guess(text);

    uint64_t broken_line = separator_find_broken_quote(text, separator, first_line);
    if (broken_line)
        return FAIL_AT(why, GW_BAD_INPUT, builder->cells->file, broken_line, GW_CODE_QUOTE,
                       "a cell starts with a quotation mark but does not end with one; close it, and write a quotation "
                       "mark inside a cell twice");

    return parse(text, separator, first_line, builder, why);
}
