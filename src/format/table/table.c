/* Using a table, once table_read.c has made it. */
#include "format/table/table.h"

#include "format/table/header.h"
#include "format/table/totals.h"
#include "format/text/listing.h"
#include "format/text/terms.h"
#include "format/xlsx/numbers.h"

static listing list_headers(const table *self) {
    listing headers = {0};
    for (size_t column = 0; column < self->column_count; column++)
        listing_add(&headers, self->columns[column].header);
    return headers;
}

bool table_column_fits(const table *self, size_t column, bool (*fits)(const char *value)) {
    for (size_t row = 0; row < self->row_count; row++) {
        const char *value = table_cell(self, row, column);
        if (*value && !fits(value))
            return false;
    }
    return true;
}

bool table_column_is_empty(const table *self, size_t column) {
    for (size_t row = 0; row < self->row_count; row++)
        if (*table_cell(self, row, column))
            return false;
    return true;
}

bool table_has_unused_column(const table *self) {
    for (size_t column = 0; column < self->column_count; column++)
        if (!self->columns[column].used)
            return true;
    return false;
}

size_t table_runner_up(const table *self, size_t role) {
    size_t best = TABLE_ABSENT;
    int best_rank = 0;
    for (size_t column = 0; column < self->column_count; column++) {
        if (self->columns[column].role != TABLE_ABSENT)
            continue;

        header_match match = table_match_header(&self->request, self->columns[column].header);
        if (match.role == role && (best == TABLE_ABSENT || match.rank < best_rank)) {
            best = column;
            best_rank = match.rank;
        }
    }
    return best;
}

size_t table_seek(const table *self, size_t role, size_t other) {
    assert(self->request.form->roles[role].is_sought);
    if (self->request.chosen[role])
        return self->column_of[role] == other ? TABLE_ABSENT : self->column_of[role];

    size_t best = TABLE_ABSENT;
    int best_rank = 0;
    for (size_t column = 0; column < self->column_count; column++) {
        if (column == other || self->columns[column].role != TABLE_ABSENT)
            continue;

        int rank = table_synonym_rank(self->request.form, role, self->columns[column].written);
        bool is_better = rank >= 0 && (best == TABLE_ABSENT || rank < best_rank);
        if (is_better && !table_column_is_empty(self, column)) {
            best = column;
            best_rank = rank;
        }
    }
    return best;
}

gw_status table_require(const table *self, size_t role, gw_reason *why) {
    if (table_has(self, role))
        return GW_OK;

    text_span name = table_role_name(self->request.form, role);
    const char *chosen = self->request.chosen[role];
    text_span wanted = chosen && *chosen ? text_of(chosen) : name;
    listing headers = list_headers(self);
    reason_set_at(why, GW_BAD_INPUT, self->file, self->header_line, GW_CODE_HEADER,
                  "there is no column '%.*s' among %s; add it, or say which it is with --column %.*s=HEADER",
                  SPAN_SHOWN(wanted), headers.text, SPAN_SHOWN(name));
    header_mention_other_sheets(&self->cells, why);
    return GW_BAD_INPUT;
}

/* A sum in a row of totals is of no use to us, even in a column that is. */
gw_status table_use(table *self, size_t column, gw_reason *why) {
    const sheet *cells = &self->cells;
    for (size_t i = 0; i < cells->uncomputed_count; i++) {
        sheet_point at = cells->uncomputed[i];
        if (at.column != self->columns[column].in_sheet || at.row < self->header_line)
            continue;

        bool is_total = at.row < cells->height && total_kind_of(sheet_first_filled(cells, at.row)) == TOTAL_SURELY;
        if (!is_total)
            return sheet_refuse_uncomputed(cells, at, why);
    }

    self->columns[column].used = true;
    return GW_OK;
}

static size_t column_with_header(const table *self, text_span name) {
    for (size_t column = 0; column < self->column_count; column++)
        if (text_spans_same(name, text_of(self->columns[column].header)))
            return column;

    for (size_t column = 0; column < self->column_count; column++)
        if (name.size && text_spans_same(name, text_of(self->columns[column].written)))
            return column;
    return TABLE_ABSENT;
}

static size_t column_with_synonym(const table *self, text_span name) {
    for (size_t column = 0; column < self->column_count; column++) {
        size_t role = self->columns[column].role;
        if (role != TABLE_ABSENT && text_is_among(name, self->request.form->roles[role].synonyms))
            return column;
    }
    return TABLE_ABSENT;
}

gw_status table_find(table *self, const char *option, text_span name, size_t *column, gw_reason *why) {
    *column = column_with_header(self, name);
    if (*column == TABLE_ABSENT)
        *column = column_with_synonym(self, name);
    if (*column != TABLE_ABSENT)
        return table_use(self, *column, why);

    listing headers = list_headers(self);
    return FAIL_AT(why, GW_BAD_INPUT, self->file, self->header_line, GW_CODE_HEADER,
                   "there is no column '%.*s', which %s names; choose from %s", SPAN_SHOWN(name), option, headers.text);
}

gw_status table_correct(table *self, size_t row, size_t column, const char *text, pool *owner, gw_reason *why) {
    table_column *own = &self->columns[column];
    if (!own->corrected)
        TRY_NEW(own->corrected, self->cells.height, owner, why);

    own->corrected[self->rows[row]] = text;
    return GW_OK;
}

gw_status table_clear_errors(table *self, size_t column, const read_context *context, gw_reason *why) {
    size_t count = 0;
    uint64_t first_line = 0;
    const char *first = "";
    for (size_t row = 0; row < self->row_count && column != TABLE_ABSENT; row++) {
        const char *value = table_cell(self, row, column);
        if (!text_is_error_value(text_of(value)))
            continue;

        if (count++ == 0) {
            first_line = table_line(self, row);
            first = value;
        }
        TRY(table_correct(self, row, column, "", context->owner, why));
    }

    if (count)
        note(context->warnings,
             "%s, line %" PRIu64 ": %.40s under '%.40s' is a formula's error, and was taken as empty (%zu cell%s in "
             "all); mend the formula.",
             self->file, first_line, first, self->columns[column].header, count, PLURAL(count));
    return GW_OK;
}

gw_status table_whole_number(const table *self, size_t row, size_t role, uint64_t *value, gw_reason *why) {
    assert(table_has(self, role));
    const char *written = table_value(self, row, role);

    /* A spreadsheet may save 1200 as 1.2E+03. */
    char buffer[NUMBER_TEXT_SIZE];
    text_span plain = text_of(written);
    if (strpbrk(written, "eE"))
        plain = number_shown(plain, (number_style){0}, false, buffer);

    if (text_whole_number(plain, value))
        return GW_OK;

    const char *header = self->columns[self->column_of[role]].header;
    return FAIL_AT(why, GW_BAD_INPUT, self->file, table_line(self, row), GW_CODE_NUMBER,
                   "'%.80s' under '%.80s' is not plainly a whole number; write digits alone, such as 12", written,
                   header);
}

void table_note_columns(const table *self, const char *fate, notes *summary) {
    listing used = {0};
    listing others = {0};
    for (size_t column = 0; column < self->column_count; column++)
        listing_add(self->columns[column].used ? &used : &others, self->columns[column].header);

    if (others.count)
        note(summary, "%s: columns used: %s; %s: %s.", self->file, used.text, fate, others.text);
    else
        note(summary, "%s: columns used: %s.", self->file, used.text);
}
