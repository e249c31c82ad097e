#include "format/table/table.h"

#include <stdio.h>

#include "format/text/name_index.h"
#include "format/xlsx/numbers.h"

enum { MOST_TITLE_ROWS = 30, MOST_LISTED = 20 };

static text_span first_synonym(const char *synonyms) {
    text_span rest = text_of(synonyms);
    return text_take_until(&rest, '|');
}

/* Which known column this header names, and by which synonym. "Age (years)" is "Age". */
static size_t known_as(const char *header, const char *const *known, size_t known_count, int *rank) {
    text_span whole = text_of(header), rest = whole, bare = text_take_until(&rest, '(');
    bool is_renamed_twin = rest.size && *rest.bytes >= '0' && *rest.bytes <= '9';
    for (size_t k = 0; k < known_count && whole.size; k++) {
        if ((*rank = text_choice(whole, known[k])) >= 0)
            return k;
        if (rest.size && !is_renamed_twin && (*rank = text_choice(bare, known[k])) >= 0) {
            *rank += 1000;
            return k;
        }
    }
    return TABLE_ABSENT;
}

static size_t find_header(const sheet *cells, const char *const *known, size_t known_count) {
    size_t best = TABLE_ABSENT, best_score = 0;
    for (size_t row = 0, seen = 0; row < cells->height && seen < MOST_TITLE_ROWS; row++) {
        uint64_t found = 0;
        int rank;
        seen += cells->rows[row].width > 0;
        for (size_t column = 0; column < cells->rows[row].width; column++) {
            size_t k = known_as(sheet_cell(cells, row, column), known, known_count, &rank);
            found |= k == TABLE_ABSENT ? 0 : (uint64_t)1 << k;
        }
        /* A lone word above a wider row that is as good is a title, such as "Students". */
        size_t score = 2 * (size_t)__builtin_popcountll(found) + (found && cells->rows[row].width > 1);
        if (score > best_score) {
            best_score = score;
            best = row;
        }
    }
    return best;
}

static gw_status refuse_headless(const sheet *cells, const char *const *known, size_t known_count, gw_reason *why) {
    reason_set_at(why, GW_BAD_INPUT, cells->file, cells->height ? 1 : 0, GW_CODE_HEADER,
                  "%s; add a first row that names the columns, such as ",
                  cells->height ? "no row names a column that is known" : "it is empty");
    for (size_t k = 0; k < MIN(known_count, 5); k++)
        reason_append(why, "%s%.*s", k ? ", " : "", SPAN_SHOWN(first_synonym(known[k])));
    return GW_BAD_INPUT;
}

static bool repeats_header(const sheet *cells, size_t row, size_t header) {
    size_t width = cells->rows[row].width;
    for (size_t column = 0; column < width; column++)
        if (strcmp(sheet_cell(cells, row, column), sheet_cell(cells, header, column)) != 0)
            return false;
    return width == cells->rows[header].width && width > 1;
}

static gw_status find_rows(table *self, size_t header, bool *filled, pool *owner, gw_reason *why) {
    const sheet *cells = &self->cells;
    TRY_NEW(self->rows, cells->height - header, owner, why);
    for (size_t row = header + 1; row < cells->height; row++) {
        size_t width = cells->rows[row].width;
        bool is_fence = width == 1 && strcmp(sheet_cell(cells, row, 0), "```") == 0; /* pasted from a chat or a wiki */
        if (!width || is_fence || repeats_header(cells, row, header))
            continue;
        if (!cells->is_workbook && width > cells->rows[header].written)
            return FAIL_AT(why, GW_BAD_INPUT, self->file, cells->rows[row].line, GW_CODE_RAGGED,
                           "this row has %zu cells, but the header has %" PRIu32
                           "; put quotation marks round a value with a comma in it, or name the extra column",
                           width, cells->rows[header].written);
        for (size_t column = 0; column < width; column++)
            filled[column] |= *sheet_cell(cells, row, column) != '\0';
        self->rows[self->row_count++] = (uint32_t)row;
    }
    return GW_OK;
}

static gw_status claim_known(table *self, table_column *column, size_t known_count, int *best_ranks, gw_reason *why) {
    int rank;
    size_t k = known_as(column->header, self->known, known_count, &rank);
    if (k == TABLE_ABSENT || (table_has(self, k) && rank > best_ranks[k]))
        return GW_OK;
    if (table_has(self, k)) {
        table_column *rival = &self->columns[self->column_of[k]];
        if (rank == best_ranks[k])
            return FAIL_AT(why, GW_BAD_INPUT, self->file, self->header_line, GW_CODE_HEADER,
                           "columns %zu and %zu are both '%.80s'; rename or delete one", rival->in_sheet + 1,
                           column->in_sheet + 1, column->header);
        rival->known = TABLE_ABSENT;
        rival->used = false;
    }
    best_ranks[k] = rank;
    self->column_of[k] = (size_t)(column - self->columns);
    column->known = k;
    column->used = true;
    return GW_OK;
}

static gw_status name_columns(table *self, size_t header, const bool *filled, size_t known_count, pool *owner,
                              gw_reason *why) {
    name_index headers = {0};
    int *best_ranks;
    TRY_NEW(best_ranks, known_count, owner, why);
    TRY_NEW(self->column_of, known_count, owner, why);
    TRY_NEW(self->columns, self->cells.width, owner, why);
    for (size_t k = 0; k < known_count; k++)
        self->column_of[k] = TABLE_ABSENT;
    for (size_t in_sheet = 0; in_sheet < self->cells.width; in_sheet++) {
        const char *written = sheet_cell(&self->cells, header, in_sheet);
        if (!*written && !filled[in_sheet])
            continue;
        table_column *column = &self->columns[self->column_count++];
        *column = (table_column){.header = written, .known = TABLE_ABSENT, .in_sheet = in_sheet};
        TRY(claim_known(self, column, known_count, best_ranks, why));
        uint32_t number;
        if (!*written)
            column->header = written = pool_printf(owner, "column %zu", in_sheet + 1);
        for (size_t copy = 2; column->header && name_index_find(&headers, text_of(column->header), &number); copy++)
            column->header = pool_printf(owner, "%s (%zu)", written, copy < 10 ? copy : in_sheet + copy);
        if (!column->header)
            return pool_failure(owner, why);
        TRY(name_index_add(&headers, text_of(column->header), owner, &number, why));
    }
    return GW_OK;
}

gw_status table_read(const input *file, const char *const *known, size_t known_count, pool *owner, notes *summary,
                     table *self, gw_reason *why) {
    *self = (table){.file = file->name, .known = known};
    sheet *cells = &self->cells;
    TRY(sheet_read(file, owner, summary, cells, why));
    if (cells->width > TABLE_MOST_COLUMNS)
        return FAIL_AT(why, GW_BAD_INPUT, file->name, 0, GW_CODE_LIMIT,
                       "it has %zu columns, past the limit of %d; delete those that are not needed", cells->width,
                       TABLE_MOST_COLUMNS);
    size_t header = find_header(cells, known, known_count);
    /* With one column, a spreadsheet has no cause to quote the comma in "Doe, Jane". */
    if (header != TABLE_ABSENT && !cells->is_workbook && cells->rows[header].written == 1 && cells->width > 1) {
        TRY(sheet_read_one_column(file, owner, cells, why));
        header = find_header(cells, known, known_count);
        note(summary, "%s has one column, so each line was read whole.", file->name);
    }
    if (header == TABLE_ABSENT)
        return refuse_headless(cells, known, known_count, why);
    self->header_line = cells->rows[header].line;
    if (cells->rows[header].first)
        note(summary, "%s: what stands above the header on line %" PRIu64 " was taken as a title.", file->name,
             self->header_line);
    bool *filled;
    TRY_NEW(filled, cells->width, owner, why);
    TRY(find_rows(self, header, filled, owner, why));
    return name_columns(self, header, filled, known_count, owner, why);
}

static void append_headers(const table *self, gw_reason *why) {
    for (size_t i = 0; i < MIN(self->column_count, MOST_LISTED); i++)
        reason_append(why, "%s%.40s", i ? ", " : "", self->columns[i].header);
}

gw_status table_require(const table *self, size_t known, gw_reason *why) {
    if (table_has(self, known))
        return GW_OK;
    reason_set_at(why, GW_BAD_INPUT, self->file, self->header_line, GW_CODE_HEADER,
                  "there is no column '%.*s'; add it, or rename one of ",
                  SPAN_SHOWN(first_synonym(self->known[known])));
    append_headers(self, why);
    return GW_BAD_INPUT;
}

gw_status table_find(table *self, const char *option, text_span name, size_t *column, gw_reason *why) {
    for (int by_synonym = 0; by_synonym < 2; by_synonym++)
        for (*column = 0; *column < self->column_count; ++*column) {
            table_column *candidate = &self->columns[*column];
            if (by_synonym ? candidate->known != TABLE_ABSENT && text_choice(name, self->known[candidate->known]) >= 0
                           : text_spans_same(name, text_of(candidate->header))) {
                candidate->used = true;
                return GW_OK;
            }
        }
    reason_set_at(why, GW_BAD_INPUT, self->file, self->header_line, GW_CODE_HEADER,
                  "there is no column '%.*s', which %s names; choose from ", SPAN_SHOWN(name), option);
    append_headers(self, why);
    return GW_BAD_INPUT;
}

gw_status table_whole_number(const table *self, size_t row, size_t known, uint64_t *value, gw_reason *why) {
    const char *text = table_value(self, row, known);
    char room[NUMBER_TEXT_SIZE];
    if (text_whole_number(
            strpbrk(text, "eE") ? number_shown(text_of(text), (number_style){0}, false, room) : text_of(text), value))
        return GW_OK;
    return FAIL_AT(why, GW_BAD_INPUT, self->file, table_line(self, row), GW_CODE_NUMBER,
                   "'%.80s' under '%.80s' is not plainly a whole number; write digits alone, such as 12", text,
                   self->columns[self->column_of[known]].header);
}

static void list_columns(const table *self, bool used, char *list, size_t capacity) {
    *list = '\0';
    for (size_t i = 0, listed = 0; i < self->column_count && listed <= MOST_LISTED; i++) {
        size_t size = strlen(list);
        if (self->columns[i].used == used)
            snprintf(list + size, capacity - size, "%s%.40s", size ? ", " : "",
                     listed++ < MOST_LISTED ? self->columns[i].header : "and more");
    }
}

void table_note_columns(const table *self, const char *fate, notes *summary) {
    char used[900], others[900];
    list_columns(self, true, used, sizeof used);
    list_columns(self, false, others, sizeof others);
    if (*others)
        note(summary, "%s: columns used: %s; %s: %s.", self->file, used, fate, others);
    else
        note(summary, "%s: columns used: %s.", self->file, used);
}
