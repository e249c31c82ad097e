#include "format/table/csv_writer.h"
#include "format/table/sheet_builder.h"
#include "format/text/decode.h"

static gw_status refuse_size(const sheet_builder *builder, uint64_t line, size_t most, const char *what,
                             gw_reason *why) {
    return FAIL_AT(why, GW_BAD_INPUT, builder->cells->file, line, GW_CODE_LIMIT,
                   "this is past the limit of %zu %s; split the file, or delete what is not needed", most, what);
}

gw_status sheet_start_row(sheet_builder *builder, uint64_t line, gw_reason *why) {
    if (builder->row_count == SHEET_MOST_ROWS)
        return refuse_size(builder, line, SHEET_MOST_ROWS, "rows", why);
    TRY_GROW(builder->cells->rows, builder->row_capacity, builder->row_count + 1, builder->owner, why);
    builder->cells->rows[builder->row_count++] =
        (sheet_row){.first = (uint32_t)builder->cell_count, .line = (uint32_t)line};
    return GW_OK;
}

gw_status sheet_add_cell(sheet_builder *builder, size_t column, text_span text, gw_reason *why) {
    sheet *cells = builder->cells;
    sheet_row *row = &cells->rows[builder->row_count - 1];
    if (column >= SHEET_MOST_COLUMNS)
        return refuse_size(builder, row->line, SHEET_MOST_COLUMNS, "columns", why);
    row->written = (uint32_t)column + 1;
    text = csv_unguarded(text_trim(text));
    if (!text.size)
        return GW_OK;
    if (text.size > SHEET_MOST_CELL_BYTES)
        return refuse_size(builder, row->line, SHEET_MOST_CELL_BYTES, "bytes in a cell", why);
    if (row->first + column >= SHEET_MOST_CELLS)
        return refuse_size(builder, row->line, SHEET_MOST_CELLS, "cells", why);
    if (builder->text_size + text.size > INPUT_MOST_BYTES)
        return refuse_size(builder, row->line, INPUT_MOST_BYTES, "bytes of text", why);
    TRY_GROW(cells->starts, builder->cell_capacity, row->first + column + 1, builder->owner, why);
    TRY_GROW(cells->text, builder->text_capacity, builder->text_size + text.size + 1, builder->owner, why);
    /* An empty cell points at the 0 that ends this one. */
    while (builder->cell_count < row->first + column)
        cells->starts[builder->cell_count++] = (uint32_t)(builder->text_size + text.size);
    cells->starts[builder->cell_count++] = (uint32_t)builder->text_size;
    memcpy(cells->text + builder->text_size, text.bytes, text.size);
    builder->text_size += text.size;
    cells->text[builder->text_size++] = '\0';
    row->width = (uint32_t)column + 1;
    cells->width = MAX(cells->width, row->width);
    cells->height = builder->row_count;
    return GW_OK;
}

const char *sheet_asked_for(const char *file_name) {
    const char *colon = strrchr(file_name, ':');
    return colon && text_ends_with((text_span){file_name, (size_t)(colon - file_name)}, ".xlsx") ? colon + 1 : NULL;
}

static bool is_zip(const input *file) {
    return file->size >= 4 && memcmp(file->bytes, "PK\x03\x04", 4) == 0;
}

bool sheet_is_expected(const input *file) {
    text_span name = text_of(file->name);
    return is_zip(file) || text_ends_with(name, ".csv") || text_ends_with(name, ".tsv") ||
           text_ends_with(name, ".xlsx") || sheet_asked_for(file->name);
}

static gw_status read_text(const input *file, char separator, pool *owner, notes *summary, sheet *cells,
                           gw_reason *why) {
    pool scratch = {0};
    text_span text;
    *cells = (sheet){.file = file->name};
    gw_status status = decode_text(file, &scratch, summary, &text, why);
    if (status == GW_OK)
        status = separated_read(text, separator, &(sheet_builder){.cells = cells, .owner = owner}, why);
    pool_free(&scratch);
    return status;
}

gw_status sheet_read(const input *file, pool *owner, notes *summary, sheet *cells, gw_reason *why) {
    if (!is_zip(file))
        return read_text(file, 0, owner, summary, cells, why);
    *cells = (sheet){.file = file->name, .is_workbook = true};
    return workbook_read(file, &(sheet_builder){.cells = cells, .owner = owner}, summary, why);
}

gw_status sheet_read_one_column(const input *file, pool *owner, sheet *cells, gw_reason *why) {
    notes repeated = {0};
    gw_status status = read_text(file, '\r', owner, &repeated, cells, why); /* decoded text has no '\r' */
    notes_free(&repeated);
    return status;
}
