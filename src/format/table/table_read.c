/* Making a table of a sheet: finding its header, its rows, and which column is which. */
#include "format/table/table.h"
#include "format/text/name_index.h"

enum {
    MOST_TITLE_ROWS = 30, /* how many rows that are not empty are searched for the header */
    MOST_SUGGESTED = 5,   /* known columns, in the message for a table without a header */
    REMARK_PENALTY = 1000,
    MOST_COPIES_COUNTED = 9
};

typedef struct table_reader {
    table *made;
    size_t known_count;
    pool *owner;
    size_t header;    /* its row in the sheet, or TABLE_ABSENT */
    bool *has_values; /* for each column of the sheet */
    int *best_ranks;  /* for each known column that has been found */
} table_reader;

/* Which known column a header names. Its rank is its synonym's place in the list, and the lower is the better. */
typedef struct header_match {
    size_t known; /* or TABLE_ABSENT */
    int rank;
} header_match;

/* A remark in brackets is ignored, so "Age (years)" is "Age", though it ranks after every header without one. But
 * "Age (2)" is not: that is how a second column of one name is written out. */
static header_match match_header(const table_reader *self, const char *header) {
    text_span whole = text_of(header);
    if (!whole.size)
        return (header_match){.known = TABLE_ABSENT};

    text_span remark = whole;
    text_span before_remark = text_take_until(&remark, '(');
    bool has_remark = remark.size && !text_is_digit(*remark.bytes);

    for (size_t known = 0; known < self->known_count; known++) {
        const char *synonyms = self->made->known[known];
        int place = text_choice(whole, synonyms);
        if (place >= 0)
            return (header_match){.known = known, .rank = place};
        if (!has_remark)
            continue;

        place = text_choice(before_remark, synonyms);
        if (place >= 0)
            return (header_match){.known = known, .rank = place + REMARK_PENALTY};
    }
    return (header_match){.known = TABLE_ABSENT};
}

/* How many different known columns this row of the sheet names. */
static int count_known(const table_reader *self, size_t row) {
    const sheet *cells = &self->made->cells;
    uint64_t named = 0;
    for (size_t column = 0; column < cells->rows[row].width; column++) {
        header_match match = match_header(self, sheet_cell(cells, row, column));
        if (match.known != TABLE_ABSENT)
            named |= (uint64_t)1 << match.known;
    }
    return __builtin_popcountll(named);
}

/* The first row that names the most known columns, or TABLE_ABSENT. */
static size_t find_header(const table_reader *self) {
    const sheet *cells = &self->made->cells;
    size_t best = TABLE_ABSENT;
    int best_count = 0;
    size_t rows_seen = 0;

    for (size_t row = 0; row < cells->height && rows_seen < MOST_TITLE_ROWS; row++) {
        size_t width = cells->rows[row].width;
        if (width > 0)
            rows_seen++;

        int count = count_known(self, row);
        if (!count)
            continue;

        /* A lone word above a wider row that is as good is a title, such as "Students". */
        bool best_is_title = count == best_count && cells->rows[best].width == 1 && width > 1;
        if (count > best_count || best_is_title) {
            best = row;
            best_count = count;
        }
    }
    return best;
}

static gw_status refuse_headless(const table_reader *self, gw_reason *why) {
    const table *made = self->made;
    bool is_empty = made->cells.height == 0;
    uint64_t line = is_empty ? 0 : 1;
    const char *cause = is_empty ? "it is empty" : "no row names a column that is known";
    reason_set_at(why, GW_BAD_INPUT, made->file, line, GW_CODE_HEADER,
                  "%s; add a first row that names the columns, such as ", cause);

    for (size_t known = 0; known < MIN(self->known_count, MOST_SUGGESTED); known++) {
        text_span name = text_first_choice(made->known[known]);
        reason_append(why, "%s%.*s", known ? ", " : "", SPAN_SHOWN(name));
    }
    return GW_BAD_INPUT;
}

/* With one column, a spreadsheet has no cause to quote the comma in "Doe, Jane", so its rows seem to have more. */
static bool is_one_column_with_separators(const table_reader *self) {
    const sheet *cells = &self->made->cells;
    if (self->header == TABLE_ABSENT || cells->is_workbook)
        return false;
    return cells->rows[self->header].written == 1 && cells->width > 1;
}

static gw_status read_sheet_and_header(table_reader *self, const input *file, notes *summary, gw_reason *why) {
    sheet *cells = &self->made->cells;
    TRY(sheet_read(file, self->owner, summary, cells, why));
    if (cells->width > TABLE_MOST_COLUMNS)
        return FAIL_AT(why, GW_BAD_INPUT, file->name, 0, GW_CODE_LIMIT,
                       "it has %zu columns, past the limit of %d; delete those that are not needed", cells->width,
                       TABLE_MOST_COLUMNS);

    self->header = find_header(self);
    if (is_one_column_with_separators(self)) {
        TRY(sheet_read_one_column(file, self->owner, cells, why));
        self->header = find_header(self);
        note(summary, "%s has one column, so each line was read whole.", file->name);
    }
    if (self->header == TABLE_ABSENT)
        return refuse_headless(self, why);

    const sheet_row *header = &cells->rows[self->header];
    self->made->header_line = header->line;
    bool has_cells_above = header->first > 0;
    if (has_cells_above)
        note(summary, "%s: what stands above the header on line %" PRIu32 " was taken as a title.", file->name,
             header->line);
    return GW_OK;
}

/* A row of one cell never counts, since a value may well equal its column's name. */
static bool repeats_header(const sheet *cells, size_t row, size_t header) {
    size_t width = cells->rows[row].width;
    if (width <= 1 || width != cells->rows[header].width)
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

static gw_status find_rows(table_reader *self, gw_reason *why) {
    table *made = self->made;
    const sheet *cells = &made->cells;
    size_t header_width = cells->rows[self->header].written;
    TRY_NEW(self->has_values, cells->width, self->owner, why);
    TRY_NEW(made->rows, cells->height - self->header, self->owner, why);

    for (size_t row = self->header + 1; row < cells->height; row++) {
        size_t width = cells->rows[row].width;
        if (!width || is_code_fence(cells, row) || repeats_header(cells, row, self->header))
            continue;
        if (!cells->is_workbook && width > header_width)
            return FAIL_AT(why, GW_BAD_INPUT, made->file, cells->rows[row].line, GW_CODE_RAGGED,
                           "this row has %zu cells, but the header has %zu; put quotation marks round a value with a "
                           "comma in it, or name the extra column",
                           width, header_width);

        for (size_t column = 0; column < width; column++)
            if (*sheet_cell(cells, row, column))
                self->has_values[column] = true;
        made->rows[made->row_count++] = (uint32_t)row;
    }
    return GW_OK;
}

/* Makes this the known column that its header names, unless an earlier one has a better synonym. */
static gw_status identify_column(table_reader *self, table_column *column, gw_reason *why) {
    table *made = self->made;
    header_match match = match_header(self, column->header);
    if (match.known == TABLE_ABSENT)
        return GW_OK;

    if (table_has(made, match.known)) {
        table_column *earlier = &made->columns[made->column_of[match.known]];
        int earlier_rank = self->best_ranks[match.known];
        if (match.rank > earlier_rank)
            return GW_OK;
        if (match.rank == earlier_rank)
            return FAIL_AT(why, GW_BAD_INPUT, made->file, made->header_line, GW_CODE_HEADER,
                           "columns %zu and %zu are both '%.80s'; rename or delete one", earlier->in_sheet + 1,
                           column->in_sheet + 1, column->header);

        earlier->known = TABLE_ABSENT;
        earlier->used = false;
    }

    self->best_ranks[match.known] = match.rank;
    made->column_of[match.known] = (size_t)(column - made->columns);
    column->known = match.known;
    column->used = true;
    return GW_OK;
}

/* Gives the column a header that is not empty and not among those `taken`, and adds it to them. */
static gw_status name_uniquely(table_column *column, name_index *taken, pool *owner, gw_reason *why) {
    const char *stem = column->header;
    if (!*stem)
        stem = pool_printf(owner, "column %zu", column->in_sheet + 1);

    const char *name = stem;
    uint32_t number;
    for (size_t copy = 2; name && name_index_find(taken, text_of(name), &number); copy++) {
        /* Thousands of like headers must not each count up from 2, so the numbers soon jump to the column's own. */
        size_t suffix = copy <= MOST_COPIES_COUNTED ? copy : column->in_sheet + copy;
        name = pool_printf(owner, "%s (%zu)", stem, suffix);
    }
    if (!name)
        return pool_failure(owner, why);

    column->header = name;
    return name_index_add(taken, text_of(name), owner, &number, why);
}

static gw_status find_columns(table_reader *self, gw_reason *why) {
    table *made = self->made;
    TRY_NEW(self->best_ranks, self->known_count, self->owner, why);
    TRY_NEW(made->column_of, self->known_count, self->owner, why);
    TRY_NEW(made->columns, made->cells.width, self->owner, why);
    for (size_t known = 0; known < self->known_count; known++)
        made->column_of[known] = TABLE_ABSENT;

    name_index headers = {0};
    for (size_t in_sheet = 0; in_sheet < made->cells.width; in_sheet++) {
        const char *header = sheet_cell(&made->cells, self->header, in_sheet);
        if (!*header && !self->has_values[in_sheet])
            continue;

        table_column *column = &made->columns[made->column_count++];
        *column = (table_column){.header = header, .known = TABLE_ABSENT, .in_sheet = in_sheet};
        TRY(identify_column(self, column, why));
        TRY(name_uniquely(column, &headers, self->owner, why));
    }
    return GW_OK;
}

gw_status table_read(const input *file, const char *const *known, size_t known_count, pool *owner, notes *summary,
                     table *self, gw_reason *why) {
    assert(known_count <= TABLE_MOST_KNOWN); /* count_known has a bit for each */

    *self = (table){.file = file->name, .known = known};
    table_reader reading = {.made = self, .known_count = known_count, .owner = owner};
    TRY(read_sheet_and_header(&reading, file, summary, why));
    TRY(find_rows(&reading, why));
    return find_columns(&reading, why);
}
