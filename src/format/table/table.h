/* A sheet with a header: rosters, stock and bookings. The caller lists the columns that it knows, the most telling
 * first, each with its synonyms, the best first:
 *
 *     enum { NAME, COUNT };
 *     static const char *const known[] = {[NAME] = "name|colour|color", [COUNT] = "count|quantity|qty"};
 *     TRY(table_read(file, known, COUNT_OF(known), owner, summary, &stock, why));
 *     for (size_t row = 0; row < stock.row_count; row++)
 *         use(table_value(&stock, row, NAME), table_line(&stock, row));
 *     table_note_columns(&stock, "ignored", summary);
 *
 * Headers match as text_choice does. The header is the row near the top that has most known columns, and what stands
 * above it is a title. Empty rows, empty unnamed columns and repeats of the header are dropped. */
#ifndef FORMAT_TABLE_TABLE_H
#define FORMAT_TABLE_TABLE_H

#include "format/table/sheet.h"

enum { TABLE_MOST_COLUMNS = 16384, TABLE_MOST_KNOWN = 64 };
#define TABLE_ABSENT SIZE_MAX

typedef struct table_column {
    const char *header; /* as written; but an unnamed one is "column 5", and the second "note" is "note (2)" */
    size_t known;       /* which of the caller's columns it is, or TABLE_ABSENT */
    bool used;          /* for the summary: starts true for known columns, and the caller may change it */
    size_t in_sheet;    /* which column of the sheet it is */
} table_column;

typedef struct table {
    const char *file; /* its name, for messages */
    size_t row_count, column_count;
    table_column *columns;
    size_t *column_of; /* for each of the caller's columns: where it is in `columns`, or TABLE_ABSENT */
    uint64_t header_line;
    const char *const *known; /* the caller's list */
    uint32_t *rows;           /* where each is in the sheet */
    sheet cells;
} table;

/* Refuses a file with none of the known columns, or with one of them twice. Where two synonyms both appear, the better
 * is the known column and the other is an ordinary one. A table may have no rows. */
gw_status table_read(const input *file, const char *const *known, size_t known_count, pool *owner, notes *summary,
                     table *self, gw_reason *why);

/* By its place in `columns`. "" if it is empty, or if the column is TABLE_ABSENT. */
static inline const char *table_cell(const table *self, size_t row, size_t column) {
    if (column == TABLE_ABSENT)
        return "";
    return sheet_cell(&self->cells, self->rows[row], self->columns[column].in_sheet);
}

/* By its place in the caller's list. */
static inline const char *table_value(const table *self, size_t row, size_t known) {
    return table_cell(self, row, self->column_of[known]);
}

static inline bool table_has(const table *self, size_t known) {
    return self->column_of[known] != TABLE_ABSENT;
}

static inline uint64_t table_line(const table *self, size_t row) {
    return self->cells.rows[self->rows[row]].line;
}

/* Refuses a table that lacks this known column, and says what the column may be called. */
gw_status table_require(const table *self, size_t known, gw_reason *why);

/* Finds a column that the user named in `option` (such as "--keep"), by its header or a known column's synonym, and
 * marks it used. Refuses, with the headers that there are, if there is none. */
gw_status table_find(table *self, const char *option, text_span name, size_t *column, gw_reason *why);

/* Reads a known column's value as text_whole_number does, or refuses with the line and the column. The table
 * must have that column. */
gw_status table_whole_number(const table *self, size_t row, size_t known, uint64_t *value, gw_reason *why);

/* Notes which columns were used, and the fate of the others, such as "ignored" or "carried through". */
void table_note_columns(const table *self, const char *fate, notes *summary);

#endif
