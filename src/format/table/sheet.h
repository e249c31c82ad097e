/* Rows of cells, from separated text or from a sheet of an .xlsx workbook. Most readers want table.h or map.h.
 *
 * Every cell is trimmed text, as decode.h describes it, with the formula guard of csv_writer.h taken off. A
 * workbook's numbers come as plain decimals or percentages, its dates as YYYY-MM-DD and its times as HH:MM.
 * Empty rows are kept. */
#ifndef FORMAT_TABLE_SHEET_H
#define FORMAT_TABLE_SHEET_H

#include "base/input.h"
#include "format/text/context.h"
#include "format/text/text.h"

enum {
    SHEET_MOST_ROWS = 1 << 22,
    SHEET_MOST_COLUMNS = 1 << 20,
    SHEET_MOST_CELLS = 1 << 25,
    SHEET_MOST_CELL_BYTES = 1 << 17
};

typedef struct sheet_row {
    uint32_t first;   /* where its cells are in `starts` */
    uint32_t width;   /* up to its last cell that is not empty */
    uint32_t written; /* how many cells the file has for it, empty ones too */
    uint32_t line;    /* the line of the file where it begins, or its number in the workbook */
} sheet_row;

typedef struct sheet_point {
    uint32_t row, column;
} sheet_point;

typedef struct sheet_range {
    sheet_point first, last;
} sheet_range;

typedef struct sheet {
    const char *file; /* its name, for messages */
    bool is_workbook;
    size_t height, width; /* up to the last row and column that are not empty */
    sheet_row *rows;
    uint32_t *starts; /* where each cell is in `text` */
    char *text;

    /* Only a workbook has the rest. */
    bool counts_from_1904;
    const char *other_sheets; /* the names of any that were passed over, for a message; or NULL */
    sheet_range *merges;      /* each has its text in its first cell alone, until merges.h fills it */
    size_t merge_count;
    sheet_point *uncomputed; /* formulas with no saved value, which are empty here */
    size_t uncomputed_count;
} sheet;

/* Reads text with commas, semicolons or tabs; or a workbook's first sheet, or the one named in "FILE.xlsx:SHEET". */
gw_status sheet_read(const input *file, const read_context *context, sheet *cells, gw_reason *why);

/* The same, for a map of colour, where the sheets that are passed over could be rooms too. */
gw_status sheet_read_room(const input *file, const read_context *context, sheet *cells, gw_reason *why);

/* Reads text again as one column, whatever separators it has. */
gw_status sheet_read_one_column(const input *file, const read_context *context, sheet *cells, gw_reason *why);

/* For a formula with no saved value, in a cell that matters. */
gw_status sheet_refuse_uncomputed(const sheet *cells, sheet_point at, gw_reason *why);

/* This goes by its first bytes, whatever its name. */
bool file_is_workbook(const input *file);

/* Is it a workbook, or named .csv or .tsv? */
bool file_is_sheet(const input *file);

/* The SHEET in a name such as "FILE.xlsx:SHEET", or NULL. */
const char *sheet_asked_for(const char *file_name);

/* "" outside the sheet. */
static inline const char *sheet_cell(const sheet *cells, size_t row, size_t column) {
    if (row >= cells->height || column >= cells->rows[row].width)
        return "";
    return cells->text + cells->starts[cells->rows[row].first + column];
}

/* How many of a row's cells are not empty. */
size_t sheet_filled_count(const sheet *cells, size_t row);

/* The first such cell, or "". */
const char *sheet_first_filled(const sheet *cells, size_t row);

#endif
