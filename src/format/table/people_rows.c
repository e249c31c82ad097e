/* Most rows that are not people say so, as "Total" does. But "Max" is a name too, and only its company can tell:
 *
 *     Bo       7
 *     Max      9       a student: nothing parts him from the others
 *     Average  8
 *     Max      9       a total: he follows one, and no person follows him
 *
 * So the rows at the end of the list that could all be totals are its *foot*, and those at its start are its *head*. */
#include "format/table/people_rows.h"

#include "format/table/totals.h"
#include "format/text/terms.h"

enum { MOST_SKIPS_TOLD = 10, MOST_STRAY_ROWS = 3 };

typedef struct row_sorter {
    table *rows;
    people_columns columns;
    const read_context *context;

    const char **names, **labels; /* by row; a label is the name, or what stands in a total's row instead */
    uint8_t *kinds;               /* by row: a total_kind */
    size_t head_end, foot_start;
    size_t skips_told;
} row_sorter;

const char *person_id(const table *rows, size_t row, people_columns columns) {
    const char *id = table_cell(rows, row, columns.id);
    return *id ? id : table_cell(rows, row, columns.second_id);
}

static bool has_id(const row_sorter *self, size_t row) {
    return *person_id(self->rows, row, self->columns) != '\0';
}

static bool follows_gap(const table *rows, size_t row) {
    return row > 0 && rows->cells.rows[rows->rows[row] - 1].width == 0;
}

static gw_status read_row(row_sorter *self, size_t row, gw_reason *why) {
    const table *rows = self->rows;
    const char *name = person_name(rows, row, self->columns.name, self->context->owner);
    if (!name)
        return pool_failure(self->context->owner, why);
    self->names[row] = *name ? name : person_id(rows, row, self->columns);

    /* In "Total,28" under "No,Name", the count is where a name would be. */
    bool is_named = text_has_letter(text_of(self->names[row]));
    self->labels[row] = is_named ? self->names[row] : sheet_first_filled(&rows->cells, rows->rows[row]);

    total_kind kind = total_kind_of(self->labels[row]);
    if (kind == TOTAL_PERHAPS && *name && has_id(self, row))
        kind = TOTAL_NOT;

    bool is_merged_heading = *name && name == table_cell(rows, row, self->columns.id);
    if (is_merged_heading)
        kind = TOTAL_SURELY;
    self->kinds[row] = (uint8_t)kind;
    return GW_OK;
}

/* In the foot, a doubtful row is a total once a sure one has come, or a gap with two or more after it. */
static void settle_foot(row_sorter *self) {
    size_t count = self->rows->row_count;
    bool has_begun = false;
    for (size_t row = self->foot_start; row < count; row++) {
        has_begun |= self->kinds[row] == TOTAL_SURELY || (follows_gap(self->rows, row) && row + 1 < count);
        if (has_begun && self->kinds[row] == TOTAL_PERHAPS)
            self->kinds[row] = TOTAL_SURELY;
    }
}

/* In the head, it is one if a sure one is still to come: Google Classroom has "Date", and then "Points". */
static void settle_head(row_sorter *self) {
    bool is_before_total = false;
    for (size_t row = self->head_end; row-- > 0;) {
        is_before_total |= self->kinds[row] == TOTAL_SURELY;
        if (is_before_total && self->kinds[row] == TOTAL_PERHAPS)
            self->kinds[row] = TOTAL_SURELY;
    }
}

static void settle_doubtful_rows(row_sorter *self) {
    size_t count = self->rows->row_count;
    self->foot_start = count;
    while (self->foot_start > 0 && self->kinds[self->foot_start - 1] != TOTAL_NOT)
        self->foot_start--;
    while (self->head_end < self->foot_start && self->kinds[self->head_end] != TOTAL_NOT)
        self->head_end++;

    settle_foot(self);
    settle_head(self);
}

/* The last few rows, if an empty row parts them from the others and none has an ID, may be totals in words that we do
 * not know. Returns the first of them, or the number of rows. */
static size_t find_stray_rows(const row_sorter *self) {
    const table *rows = self->rows;
    size_t gaps = 0;
    size_t last_gap = 0;
    for (size_t row = 0; row < rows->row_count; row++)
        if (follows_gap(rows, row)) {
            gaps++;
            last_gap = row;
        }

    /* Where there are several gaps, they only part the list into groups. */
    size_t after = rows->row_count - last_gap;
    return gaps == 1 && after <= MIN(MOST_STRAY_ROWS, last_gap) ? last_gap : rows->row_count;
}

static bool may_tell_of_skip(row_sorter *self, notes *lines) {
    if (self->skips_told++ == MOST_SKIPS_TOLD)
        note(lines, "%s: more rows that are not people were skipped.", self->rows->file);
    return self->skips_told <= MOST_SKIPS_TOLD;
}

static void tell_of_total(row_sorter *self, size_t row) {
    const char *file = self->rows->file;
    uint64_t line = table_line(self->rows, row);
    if (self->kinds[row] == TOTAL_OF_GRADEBOOK) {
        if (may_tell_of_skip(self, self->context->summary))
            note(self->context->summary, "%s, line %" PRIu64 ": skipped the gradebook's row %.60s.", file, line,
                 self->labels[row]);
    } else if (may_tell_of_skip(self, self->context->warnings)) {
        note(self->context->warnings,
             "%s, line %" PRIu64 ": '%.60s' was skipped, as it does not seem to be a person. If it is one, add the "
             "rest of their name.",
             file, line, self->labels[row]);
    }
}

/* Above the first person, such a row is more of the header, as in a Canvas export. */
static void tell_of_nameless(row_sorter *self, size_t row, size_t people_before) {
    notes *lines = people_before ? self->context->warnings : self->context->summary;
    if (may_tell_of_skip(self, lines))
        note(lines, "%s, line %" PRIu64 ": skipped a row with no name.", self->rows->file, table_line(self->rows, row));
}

static bool has_any_value(const table *rows, size_t row) {
    for (size_t column = 0; column < rows->column_count; column++) {
        const char *value = table_cell(rows, row, column);
        if (*value && !text_is_error_value(text_of(value)))
            return true;
    }
    return false;
}

static bool is_same_cell(const table *rows, size_t row, size_t column) {
    const char *text = table_cell(rows, row, column);
    return !*text || text == table_cell(rows, row - 1, column);
}

/* Is its whole name merged with that of the row above? */
static bool continues_person(const row_sorter *self, size_t row) {
    const table *rows = self->rows;
    name_columns name = self->columns.name;
    if (!rows->cells.merge_count || row == 0 || !*person_name_parts(rows, row, name).first)
        return false;

    return is_same_cell(rows, row, name.whole) && is_same_cell(rows, row, name.first) &&
           is_same_cell(rows, row, name.last) && is_same_cell(rows, row, self->columns.id);
}

static bool has_used_value_of_its_own(const table *rows, size_t row) {
    for (size_t column = 0; column < rows->column_count; column++)
        if (rows->columns[column].used && !is_same_cell(rows, row, column))
            return true;
    return false;
}

/* Somebody may be called Max Marks. But in the foot, what stands under ID is most likely a count. */
static bool has_id_among_people(const row_sorter *self, size_t row) {
    const char *id = person_id(self->rows, row, self->columns);
    bool is_among_people = row >= self->head_end && row < self->foot_start;
    return self->kinds[row] == TOTAL_SURELY && is_among_people && *id && id != self->names[row];
}

static gw_status sort_row(row_sorter *self, size_t row, size_t people_before, bool *is_person, gw_reason *why) {
    const table *rows = self->rows;
    *is_person = false;
    if (continues_person(self, row)) {
        if (has_used_value_of_its_own(rows, row))
            return FAIL_AT(why, GW_BAD_INPUT, rows->file, table_line(rows, row), GW_CODE_AMBIGUOUS,
                           "the name %.60s is merged over this row and the one above, which differ; give each person "
                           "one row",
                           self->names[row]);
        return GW_OK;
    }

    bool has_place = *table_cell(rows, row, self->columns.place);
    bool is_nameless = text_is_only_dashes(text_of(self->names[row]));
    bool is_nobody = is_nameless && !(self->columns.may_be_nameless && has_any_value(rows, row));
    if (self->kinds[row] >= TOTAL_SURELY && !has_place && !has_id_among_people(self, row))
        tell_of_total(self, row);
    else if (is_nobody && !has_place)
        tell_of_nameless(self, row, people_before);
    else
        *is_person = true;
    return GW_OK;
}

/* For a row with no ID: have the rows above it one, and has it a number? */
static bool is_like_average(const row_sorter *self, size_t row) {
    for (size_t above = 0; above < row; above++)
        if (!has_id(self, above))
            return false;

    for (size_t column = 0; column < self->rows->column_count && row > 0; column++) {
        text_span value = text_of(table_cell(self->rows, row, column));
        if (text_has_digit(value) && !text_has_letter(value))
            return true;
    }
    return false;
}

static bool is_doubtful(const row_sorter *self, size_t row, size_t first_stray) {
    if (self->kinds[row] >= TOTAL_SURELY)
        return true;
    if (*table_cell(self->rows, row, self->columns.place))
        return false;

    bool is_last = row + 1 == self->rows->row_count;
    bool is_common_name = is_last && text_is_among(text_of(self->labels[row]), "max|min|máximo");
    if (row >= self->foot_start && !is_common_name)
        return true;
    return !has_id(self, row) && (row >= first_stray || (is_last && is_like_average(self, row)));
}

/* Most doubts end once the row has a place, but not that about a name such as "Total". */
static void tell_of_doubt(const row_sorter *self, size_t row) {
    bool lasts = self->kinds[row] >= TOTAL_SURELY;
    note(lasts ? context_for_lasting_warnings(self->context) : self->context->warnings,
         "%s, line %" PRIu64 ": '%.60s' was taken as a person. If it is not one, delete it.", self->rows->file,
         table_line(self->rows, row), self->labels[row]);
}

static gw_status clear_errors(table *rows, people_columns columns, const read_context *context, gw_reason *why) {
    const size_t cleared[] = {columns.name.whole, columns.name.first, columns.name.last, columns.id, columns.second_id};
    for (size_t i = 0; i < COUNT_OF(cleared); i++)
        TRY(table_clear_errors(rows, cleared[i], context, why));
    return GW_OK;
}

gw_status table_keep_people(table *rows, people_columns columns, const read_context *context, const char ***names,
                            gw_reason *why) {
    row_sorter self = {.rows = rows, .columns = columns, .context = context};
    uint32_t *kept;
    TRY(clear_errors(rows, columns, context, why));
    TRY_NEW(self.names, rows->row_count, context->owner, why);
    TRY_NEW(self.labels, rows->row_count, context->owner, why);
    TRY_NEW(self.kinds, rows->row_count, context->owner, why);
    TRY_NEW(*names, rows->row_count, context->owner, why);
    TRY_NEW(kept, rows->row_count, context->owner, why);

    for (size_t row = 0; row < rows->row_count; row++)
        TRY(read_row(&self, row, why));
    settle_doubtful_rows(&self);
    size_t first_stray = find_stray_rows(&self);

    size_t count = 0;
    for (size_t row = 0; row < rows->row_count; row++) {
        bool is_person;
        TRY(sort_row(&self, row, count, &is_person, why));
        if (!is_person)
            continue;

        if (is_doubtful(&self, row, first_stray))
            tell_of_doubt(&self, row);
        (*names)[count] = self.names[row];
        kept[count++] = rows->rows[row];
    }

    rows->rows = kept;
    rows->row_count = count;
    return GW_OK;
}
