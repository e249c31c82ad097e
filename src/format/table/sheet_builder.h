/* Fills a sheet, a cell at a time, for the readers of separated text and of workbooks. */
#ifndef FORMAT_TABLE_SHEET_BUILDER_H
#define FORMAT_TABLE_SHEET_BUILDER_H

#include "format/table/sheet.h"

/* Start one as {cells, owner}, with only `file` and `is_workbook` set in the sheet. */
typedef struct sheet_builder {
    sheet *cells;
    pool *owner;
    size_t row_count, cell_count, text_size;
    size_t row_capacity, cell_capacity, text_capacity;
} sheet_builder;

gw_status sheet_start_row(sheet_builder *builder, uint64_t line, gw_reason *why);

/* Columns only go forward; those that are skipped are empty. */
gw_status sheet_add_cell(sheet_builder *builder, size_t column, text_span text, gw_reason *why);

/* `separator` is 0 to have it guessed. */
gw_status separated_read(text_span text, char separator, sheet_builder *builder, gw_reason *why);

gw_status workbook_read(const input *file, sheet_builder *builder, notes *summary, gw_reason *why);

#endif
