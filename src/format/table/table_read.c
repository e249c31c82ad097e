/* Making a table of a sheet whose header has been found: its rows, and which column is which. */
#include "format/table/header.h"
#include "format/table/merges.h"
#include "format/table/table.h"
#include "format/text/name_index.h"

enum { MOST_COPIES_COUNTED = 9 };

typedef struct table_reader {
    table *made;
    const read_context *context;
    table_start start;
    bool *has_values; /* for each column of the sheet */
    bool *is_heading; /* for each row of the sheet */
    int best_ranks[TABLE_MOST_ROLES];
} table_reader;

/* A row of one cell never counts, since a value may well equal its column's name. */
static bool repeats_header(const sheet *cells, size_t row, size_t header) {
    size_t width = cells->rows[row].width;
    if (header == TABLE_ABSENT || width <= 1 || width != cells->rows[header].width)
        return false;

    for (size_t column = 0; column < width; column++)
        if (strcmp(sheet_cell(cells, row, column), sheet_cell(cells, header, column)) != 0)
            return false;
    return true;
}

/* This closes a table that was pasted from a chat or a wiki. */
static bool is_code_fence(const sheet *cells, size_t row) {
    return cells->rows[row].width == 1 && strcmp(sheet_cell(cells, row, 0), "```") == 0;
}

/* One cell that is merged across all the columns heads the rows under it, or closes those above. */
static gw_status find_headings(table_reader *self, gw_reason *why) {
    const sheet *cells = &self->made->cells;
    size_t header = self->start.header;
    TRY_NEW(self->is_heading, cells->height, self->context->owner, why);
    if (header == TABLE_ABSENT || sheet_filled_count(cells, header) < 2)
        return GW_OK;

    size_t first_column = 0;
    while (!*sheet_cell(cells, header, first_column))
        first_column++;

    for (size_t i = 0; i < cells->merge_count; i++) {
        sheet_range range = cells->merges[i];
        const char *text = sheet_cell(cells, range.first.row, range.first.column);
        bool spans_table = range.first.column <= first_column && range.last.column + 1 >= cells->rows[header].width;
        if (!*text || !spans_table || range.first.row < self->start.first_row || self->is_heading[range.first.row])
            continue;

        self->is_heading[range.first.row] = true;
        note(self->context->warnings,
             "%s, line %" PRIu32 ": '%.60s' is merged across the table, so it was skipped as a heading. If it is not "
             "one, unmerge it.",
             cells->file, range.first.row + 1, text);
    }
    return GW_OK;
}

static gw_status refuse_ragged(const sheet *cells, size_t row, size_t header, gw_reason *why) {
    if (cells->is_workbook || header == TABLE_ABSENT || cells->rows[row].width <= cells->rows[header].written)
        return GW_OK;

    return FAIL_AT(why, GW_BAD_INPUT, cells->file, cells->rows[row].line, GW_CODE_RAGGED,
                   "this row has %" PRIu32 " cells, but the header has %" PRIu32 "; put quotation marks round a value "
                   "with a comma in it, or name the extra column",
                   cells->rows[row].width, cells->rows[header].written);
}

static gw_status find_rows(table_reader *self, gw_reason *why) {
    table *made = self->made;
    const sheet *cells = &made->cells;
    size_t header = self->start.header;
    TRY(find_headings(self, why));
    TRY_NEW(self->has_values, cells->width, self->context->owner, why);
    TRY_NEW(made->rows, cells->height, self->context->owner, why);

    for (size_t row = self->start.first_row; row < cells->height; row++) {
        size_t width = cells->rows[row].width;
        if (!width || self->is_heading[row] || is_code_fence(cells, row) || repeats_header(cells, row, header))
            continue;
        TRY(refuse_ragged(cells, row, header, why));

        for (size_t column = 0; column < width; column++)
            if (*sheet_cell(cells, row, column))
                self->has_values[column] = true;
        made->rows[made->row_count++] = (uint32_t)row;
    }
    return GW_OK;
}

/* Is this, to the byte, the name under which our own CSV has the role? */
static bool is_written_name(const table_form *form, size_t role, const char *header) {
    if (!form->roles[role].is_written)
        return false;

    text_span name = table_role_name(form, role);
    return strlen(header) == name.size && memcmp(header, name.bytes, name.size) == 0;
}

/* Of "Seat" and "seat" in one table, the second is ours, and the first was carried through. */
static gw_status settle_tie(const table *made, const table_column *earlier, const table_column *later, bool *later_wins,
                            gw_reason *why) {
    const table_form *form = made->request.form;
    bool earlier_is_ours = is_written_name(form, earlier->role, earlier->written);
    *later_wins = is_written_name(form, earlier->role, later->written);
    if (earlier->is_guessed || earlier_is_ours != *later_wins)
        return GW_OK;

    return FAIL_AT(why, GW_BAD_INPUT, made->file, made->header_line, GW_CODE_HEADER,
                   "columns %zu and %zu are both '%.80s'; rename or delete one", earlier->in_sheet + 1,
                   later->in_sheet + 1, later->written);
}

static bool may_be_guessed(const table *made, size_t column, size_t role) {
    bool (*fits)(const char *) = made->request.form->roles[role].fits;
    return !table_column_is_empty(made, column) && (!fits || table_column_fits(made, column, fits));
}

/* Gives the column the role that its header names, unless an earlier one has a better claim. */
static gw_status identify_column(table_reader *self, size_t index, gw_reason *why) {
    table *made = self->made;
    table_column *column = &made->columns[index];
    header_match match = table_match_header(&made->request, column->written);
    if (match.role == TABLE_ABSENT || (match.rank >= RANK_GUESSED && !may_be_guessed(made, index, match.role)))
        return GW_OK;

    if (table_has(made, match.role)) {
        table_column *earlier = &made->columns[made->column_of[match.role]];
        bool later_wins = match.rank < self->best_ranks[match.role];
        if (match.rank == self->best_ranks[match.role])
            TRY(settle_tie(made, earlier, column, &later_wins, why));
        if (!later_wins)
            return GW_OK;

        earlier->role = TABLE_ABSENT;
        earlier->is_guessed = false;
    }

    self->best_ranks[match.role] = match.rank;
    made->column_of[match.role] = index;
    column->role = match.role;
    column->is_guessed = match.rank >= RANK_GUESSED;
    return GW_OK;
}

static gw_status find_columns(table_reader *self, gw_reason *why) {
    table *made = self->made;
    const table_form *form = made->request.form;
    pool *owner = self->context->owner;
    TRY_NEW(made->columns, made->cells.width, owner, why);

    for (size_t in_sheet = 0; in_sheet < made->cells.width; in_sheet++) {
        const char *header = sheet_cell(&made->cells, self->start.header, in_sheet);
        if (!*header && !self->has_values[in_sheet])
            continue;

        if (self->start.header == TABLE_ABSENT) {
            text_span name = table_role_name(form, form->bare_role);
            TRY_PRINT(header, owner, why, "%.*s", SPAN_SHOWN(name));
        }
        made->columns[made->column_count] =
            (table_column){.written = header, .role = TABLE_ABSENT, .in_sheet = in_sheet};
        TRY(identify_column(self, made->column_count++, why));
    }
    return GW_OK;
}

/* A column with no role must not be taken for one that we write, when the two come out side by side. */
static bool passes_for_ours(const table_form *form, const char *header) {
    for (size_t role = 0; role < form->role_count; role++)
        if (is_written_name(form, role, header))
            return true;
    return false;
}

/* Gives the column a header that is not empty and not among those `taken`, and adds it to them. */
static gw_status name_uniquely(table_column *column, const table_form *form, name_index *taken, pool *owner,
                               gw_reason *why) {
    const char *stem = column->written;
    if (!*stem)
        TRY_PRINT(stem, owner, why, "column %zu", column->in_sheet + 1);

    column->header = stem;
    uint32_t number;
    bool is_taken = column->role == TABLE_ABSENT && passes_for_ours(form, stem);
    for (size_t copy = 2; is_taken || name_index_find(taken, text_of(column->header), &number); copy++) {
        /* Thousands of like headers must not each count up from 2, so the numbers soon jump to the column's own. */
        size_t suffix = copy <= MOST_COPIES_COUNTED ? copy : column->in_sheet + copy;
        TRY_PRINT(column->header, owner, why, "%s (%zu)", stem, suffix);
        is_taken = false;
    }
    return name_index_add(taken, text_of(column->header), owner, &number, why);
}

static gw_status name_columns(table *made, pool *owner, gw_reason *why) {
    name_index taken = {0};
    for (size_t column = 0; column < made->column_count; column++)
        TRY(name_uniquely(&made->columns[column], made->request.form, &taken, owner, why));
    return GW_OK;
}

static gw_status use_roles(table *made, notes *warnings, gw_reason *why) {
    const table_request *request = &made->request;
    for (size_t role = 0; role < request->form->role_count; role++) {
        bool was_named = request->chosen[role] && *request->chosen[role];
        if (was_named && !request->is_answer)
            TRY(table_require(made, role, why));
        if (!table_has(made, role))
            continue;

        const table_column *column = &made->columns[made->column_of[role]];
        text_span name = table_role_name(request->form, role);
        TRY(table_use(made, made->column_of[role], why));
        if (column->is_guessed)
            note(warnings,
                 "%s, line %" PRIu64 ": '%.60s' was taken as the header of the column '%.*s'. Confirm that with "
                 "--column '%.*s=%.60s', or overrule it with --column %.*s=.",
                 made->file, made->header_line, column->written, SPAN_SHOWN(name), SPAN_SHOWN(name), column->written,
                 SPAN_SHOWN(name));
    }
    return GW_OK;
}

gw_status table_read(const input *file, const table_request *request, const read_context *context, table *self,
                     gw_reason *why) {
    assert(request->form->role_count <= TABLE_MOST_ROLES);
    *self = (table){.file = file->name, .request = *request};
    for (size_t role = 0; role < TABLE_MOST_ROLES; role++)
        self->column_of[role] = TABLE_ABSENT;

    table_reader reading = {.made = self, .context = context};
    TRY(header_find(file, request, context, &self->cells, &reading.start, why));
    if (reading.start.header != TABLE_ABSENT)
        self->header_line = self->cells.rows[reading.start.header].line;

    TRY(find_rows(&reading, why));
    TRY(find_columns(&reading, why));
    TRY(name_columns(self, context->owner, why));

    /* Merged cells are filled across only now, so that they add neither rows nor columns. */
    TRY(sheet_fill_merges(&self->cells, FILL_WITHIN, context->owner, why));
    return use_roles(self, context_for_lasting_warnings(context), why);
}
