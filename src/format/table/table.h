/* A sheet with a header: rosters, stock and bookings. The caller lists the roles that it knows (see roles.h):
 *
 *     enum { NAME, COUNT };
 *     static const table_role roles[] = {[NAME] = {.synonyms = "name|colour"}, [COUNT] = {.synonyms = "count|qty"}};
 *     static const table_form form = {roles, COUNT_OF(roles), TABLE_ABSENT};
 *     TRY(table_read(file, &(table_request){&form}, context, &stock, why));
 *     for (size_t row = 0; row < stock.row_count; row++)
 *         use(table_value(&stock, row, NAME), table_line(&stock, row));
 *     table_note_columns(&stock, "ignored", summary);
 *
 * The header is the row near the top that names most roles, and what stands above it is a title. Empty rows, empty
 * unnamed columns and repeats of the header are dropped. A merged cell fills its range. */
#ifndef FORMAT_TABLE_TABLE_H
#define FORMAT_TABLE_TABLE_H

#include "format/table/roles.h"
#include "format/table/sheet.h"

enum { TABLE_MOST_COLUMNS = 16384 };

typedef struct table_column {
    const char *header; /* as written; but an unnamed one is "column 5", and the second "note" is "note (2)" */
    const char *written;
    size_t role;     /* or TABLE_ABSENT */
    bool is_guessed; /* its role is only a guess */
    bool used;       /* starts true for the columns that have a role */
    size_t in_sheet; /* which column of the sheet it is */

    /* By the sheet's row: a text in place of the cell's, or NULL. It is itself NULL if no row has one. */
    const char **corrected;
} table_column;

typedef struct table {
    const char *file; /* its name, for messages */
    size_t row_count, column_count;
    table_column *columns;
    size_t column_of[TABLE_MOST_ROLES]; /* by role: where it is in `columns`, or TABLE_ABSENT */
    uint64_t header_line;
    table_request request;
    uint32_t *rows; /* where each is in the sheet */
    sheet cells;
} table;

/* Refuses a file that has none of the roles, or one of them twice. Where two synonyms both appear, the better has the
 * role and the other is an ordinary column. A table may have no rows. */
gw_status table_read(const input *file, const table_request *request, const read_context *context, table *self,
                     gw_reason *why);

/* By its place in `columns`. "" if it is empty, or if the column is TABLE_ABSENT. */
static inline const char *table_cell(const table *self, size_t row, size_t column) {
    if (column == TABLE_ABSENT)
        return "";

    const table_column *own = &self->columns[column];
    uint32_t in_sheet = self->rows[row];
    if (own->corrected && own->corrected[in_sheet])
        return own->corrected[in_sheet];
    return sheet_cell(&self->cells, in_sheet, own->in_sheet);
}

static inline const char *table_value(const table *self, size_t row, size_t role) {
    return table_cell(self, row, self->column_of[role]);
}

static inline bool table_has(const table *self, size_t role) {
    return self->column_of[role] != TABLE_ABSENT;
}

static inline uint64_t table_line(const table *self, size_t row) {
    return self->cells.rows[self->rows[row]].line;
}

/* Is every cell of the column empty, or of this kind? */
bool table_column_fits(const table *self, size_t column, bool (*fits)(const char *value));
bool table_column_is_empty(const table *self, size_t column);
bool table_has_unused_column(const table *self);

/* The best column that would have this role if another did not; TABLE_ABSENT if there is none, or if the user chose. */
size_t table_runner_up(const table *self, size_t role);

/* For a role that is sought: the column that the user chose, or else the best that has one of its synonyms, some value
 * and no other role. It is never `other`, and is TABLE_ABSENT if there is none. */
size_t table_seek(const table *self, size_t role, size_t other);

/* Refuses a table that lacks this role, with the headers that it has. */
gw_status table_require(const table *self, size_t role, gw_reason *why);

/* Marks a column used, or refuses one that has a formula with no saved value. */
gw_status table_use(table *self, size_t column, gw_reason *why);

/* Finds a column that the user named in `option` (such as "--keep"), by its header or a synonym of its role, and uses
 * it. Refuses, with the headers that there are, if there is none. */
gw_status table_find(table *self, const char *option, text_span name, size_t *column, gw_reason *why);

/* From now on the cell has this text, which is not copied. */
gw_status table_correct(table *self, size_t row, size_t column, const char *text, pool *owner, gw_reason *why);

/* Empties the column's cells that are error values, such as #N/A, with a warning. It may be TABLE_ABSENT. */
gw_status table_clear_errors(table *self, size_t column, const read_context *context, gw_reason *why);

/* Reads a role's value as text_whole_number does, or refuses with the line and the column. The table must have that
 * role. */
gw_status table_whole_number(const table *self, size_t row, size_t role, uint64_t *value, gw_reason *why);

/* Notes which columns were used, and the fate of the others, such as "ignored" or "carried through". */
void table_note_columns(const table *self, const char *fate, notes *summary);

#endif
