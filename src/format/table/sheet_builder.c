/* The cells' texts lie one after another, each with a 0 at its end, and `starts` has where each begins. An empty cell
 * takes no text: it points at the 0 of the next cell that has some. So the row `ab,,c,` is kept as
 *
 *     text    a b 0 c 0
 *     starts  0 4 3
 *
 * and empty cells at the end of a row, of which a spreadsheet may write thousands, cost nothing. */
#include "format/table/sheet_builder.h"

#include "format/table/csv_writer.h"

static gw_status refuse_size(const sheet_builder *builder, uint64_t line, size_t most, const char *what,
                             gw_reason *why) {
    return FAIL_AT(why, GW_BAD_INPUT, builder->cells->file, line, GW_CODE_LIMIT,
                   "this is past the limit of %zu %s; split the file, or delete what is not needed", most, what);
}

gw_status sheet_start_row(sheet_builder *builder, uint64_t line, gw_reason *why) {
    if (builder->row_count == SHEET_MOST_ROWS)
        return refuse_size(builder, line, SHEET_MOST_ROWS, "rows", why);

    sheet *cells = builder->cells;
    TRY_GROW(cells->rows, builder->row_capacity, builder->row_count + 1, builder->owner, why);
    cells->rows[builder->row_count++] = (sheet_row){.first = (uint32_t)builder->cell_count, .line = (uint32_t)line};
    return GW_OK;
}

/* Makes `text` the cell at `index` in `starts`, and any cells that are missing before it empty. */
static gw_status store_cell(sheet_builder *builder, size_t index, text_span text, gw_reason *why) {
    assert(index >= builder->cell_count);

    sheet *cells = builder->cells;
    size_t start = builder->text_size;
    size_t end = start + text.size;
    TRY_GROW(cells->starts, builder->cell_capacity, index + 1, builder->owner, why);
    TRY_GROW(cells->text, builder->text_capacity, end + 1, builder->owner, why);

    for (size_t skipped = builder->cell_count; skipped < index; skipped++)
        cells->starts[skipped] = (uint32_t)end;
    cells->starts[index] = (uint32_t)start;
    builder->cell_count = index + 1;

    memcpy(cells->text + start, text.bytes, text.size);
    cells->text[end] = '\0';
    builder->text_size = end + 1;
    return GW_OK;
}

gw_status sheet_add_cell(sheet_builder *builder, size_t column, text_span text, gw_reason *why) {
    assert(builder->row_count > 0);

    sheet *cells = builder->cells;
    sheet_row *row = &cells->rows[builder->row_count - 1];
    if (column >= SHEET_MOST_COLUMNS)
        return refuse_size(builder, row->line, SHEET_MOST_COLUMNS, "columns", why);
    row->written = (uint32_t)column + 1;

    text = csv_unguarded(text_trim(text));
    if (!text.size)
        return GW_OK;

    size_t index = row->first + column;
    if (text.size > SHEET_MOST_CELL_BYTES)
        return refuse_size(builder, row->line, SHEET_MOST_CELL_BYTES, "bytes in a cell", why);
    if (index >= SHEET_MOST_CELLS)
        return refuse_size(builder, row->line, SHEET_MOST_CELLS, "cells", why);
    if (builder->text_size + text.size > INPUT_MOST_BYTES)
        return refuse_size(builder, row->line, INPUT_MOST_BYTES, "bytes of text", why);

    TRY(store_cell(builder, index, text, why));
    row->width = (uint32_t)column + 1;
    cells->width = MAX(cells->width, row->width);
    cells->height = builder->row_count;
    return GW_OK;
}

gw_status sheet_add_uncomputed(sheet_builder *builder, size_t column, gw_reason *why) {
    assert(builder->row_count > 0);

    sheet *cells = builder->cells;
    TRY_GROW(cells->uncomputed, builder->uncomputed_capacity, cells->uncomputed_count + 1, builder->owner, why);
    cells->uncomputed[cells->uncomputed_count++] = (sheet_point){(uint32_t)builder->row_count - 1, (uint32_t)column};
    return GW_OK;
}

gw_status sheet_add_merge(sheet_builder *builder, sheet_range range, gw_reason *why) {
    sheet *cells = builder->cells;
    TRY_GROW(cells->merges, builder->merge_capacity, cells->merge_count + 1, builder->owner, why);
    cells->merges[cells->merge_count++] = range;
    return GW_OK;
}
