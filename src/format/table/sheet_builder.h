/* Fills a sheet, a cell at a time, for the readers of separated text and of workbooks. */
#ifndef FORMAT_TABLE_SHEET_BUILDER_H
#define FORMAT_TABLE_SHEET_BUILDER_H

#include "format/table/sheet.h"

/* Start one with `cells` and `owner` alone, and with only `file` and `is_workbook` set in the sheet. */
typedef struct sheet_builder {
    sheet *cells;
    pool *owner;
    size_t row_count, cell_count, text_size;
    size_t row_capacity, cell_capacity, text_capacity, merge_capacity, uncomputed_capacity;
} sheet_builder;

gw_status sheet_start_row(sheet_builder *builder, uint64_t line, gw_reason *why);

/* Adds to the row that was started last. Columns only go forward; those that are skipped are empty. */
gw_status sheet_add_cell(sheet_builder *builder, size_t column, text_span text, gw_reason *why);

/* Notes that a cell of that row is a formula with no saved value. */
gw_status sheet_add_uncomputed(sheet_builder *builder, size_t column, gw_reason *why);

gw_status sheet_add_merge(sheet_builder *builder, sheet_range range, gw_reason *why);

#endif
