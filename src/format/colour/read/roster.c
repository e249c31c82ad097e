#include "format/colour/read/roster.h"

#include "format/text/name_index.h"
#include "format/text/terms.h"

enum { MOST_REPEATS_TOLD = 10 };

/* A column that is called just "ID" is often a gradebook's own key, as in Canvas, and the number that the student knows
 * stands beside it. One that is empty leaves the work to the next best. */
static size_t find_second_id(const table *rows) {
    if (!table_has(rows, ROSTER_ID))
        return TABLE_ABSENT;

    size_t first = rows->column_of[ROSTER_ID];
    size_t second = table_runner_up(rows, ROSTER_ID);
    if (second == TABLE_ABSENT || table_column_is_empty(rows, second))
        return TABLE_ABSENT;

    bool is_bare = text_same(rows->columns[first].header, "id");
    bool is_user_name = text_is_among(text_of(rows->columns[second].header), USER_NAME_SYNONYMS);
    return (is_bare && !is_user_name) || table_column_is_empty(rows, first) ? second : TABLE_ABSENT;
}

gw_status roster_read(const input *file, const table_request *request, const read_context *context, roster *self,
                      gw_reason *why) {
    assert(request->form == &roster_form);
    *self = (roster){0};
    table *rows = &self->rows;
    TRY(table_read(file, request, context, rows, why));

    const size_t *column_of = rows->column_of;
    self->columns = (people_columns){
        .name = {column_of[ROSTER_NAME], column_of[ROSTER_FIRST_NAME], column_of[ROSTER_LAST_NAME]},
        .id = column_of[ROSTER_ID],
        .second_id = find_second_id(rows),
        .place = column_of[ROSTER_PLACE],
    };
    if (self->columns.second_id != TABLE_ABSENT)
        TRY(table_use(rows, self->columns.second_id, why));
    if (!name_columns_exist(self->columns.name) && !table_has(rows, ROSTER_ID))
        TRY(table_require(rows, ROSTER_NAME, why));

    TRY(table_clear_errors(rows, column_of[ROSTER_NEEDS], context, why));
    TRY(table_clear_errors(rows, column_of[ROSTER_PREFERS], context, why));
    TRY(table_keep_people(rows, self->columns, context, &self->names, why));
    self->count = rows->row_count;
    if (!self->count)
        return FAIL_AT(why, GW_BAD_INPUT, file->name, rows->header_line, GW_CODE_EMPTY,
                       "there is nobody in it; add a row for each person");
    return GW_OK;
}

/* Two rows that have the same text. */
typedef struct repeat {
    size_t first, again;
    const char *text;
} repeat;

typedef struct repeats {
    repeat told[MOST_REPEATS_TOLD];
    size_t count; /* told or not */
} repeats;

/* Among the column's cells, or among the names if it is TABLE_ABSENT. */
static gw_status find_repeats(const roster *self, size_t column, pool *scratch, repeats *found, gw_reason *why) {
    name_index seen = {0};
    size_t *first_rows;
    TRY_NEW(first_rows, self->count, scratch, why);

    for (size_t row = 0; row < self->count; row++) {
        const char *text = column == TABLE_ABSENT ? self->names[row] : table_cell(&self->rows, row, column);
        if (text_is_placeholder(text_of(text)))
            continue;

        uint32_t count_before = seen.count;
        uint32_t number;
        TRY(name_index_add(&seen, text_of(text), scratch, &number, why));
        if (number == count_before)
            first_rows[number] = row;
        else if (found->count++ < MOST_REPEATS_TOLD)
            found->told[found->count - 1] = (repeat){first_rows[number], row, text};
    }
    return GW_OK;
}

static void tell_of_ids(const table *rows, const repeats *found, notes *warnings) {
    for (const repeat *one = found->told; one < found->told + MIN(found->count, MOST_REPEATS_TOLD); one++)
        note(warnings,
             "%s: lines %" PRIu64 " and %" PRIu64 " both have the ID %.60s, and each was given a place. If they are "
             "one person, delete one.",
             rows->file, table_line(rows, one->first), table_line(rows, one->again), one->text);

    if (found->count > MOST_REPEATS_TOLD)
        note(warnings, "%s: %zu more rows repeat an ID.", rows->file, found->count - MOST_REPEATS_TOLD);
}

static void tell_of_namesakes(const table *rows, repeat first, notes *warnings) {
    note(warnings,
         "%s: lines %" PRIu64 " and %" PRIu64 " both have the name %.60s, and no column of IDs is known. If there is "
         "one, name it with --column id=HEADER.",
         rows->file, table_line(rows, first.first), table_line(rows, first.again), first.text);
}

static gw_status find_doubles(const roster *self, pool *scratch, notes *warnings, gw_reason *why) {
    const table *rows = &self->rows;
    repeats found = {0};
    if (!table_has(rows, ROSTER_ID)) {
        if (table_has_unused_column(rows))
            TRY(find_repeats(self, TABLE_ABSENT, scratch, &found, why));
        if (found.count)
            tell_of_namesakes(rows, found.told[0], warnings);
        return GW_OK;
    }

    if (self->columns.second_id != TABLE_ABSENT)
        TRY(find_repeats(self, self->columns.second_id, scratch, &found, why));
    if (!found.count)
        TRY(find_repeats(self, self->columns.id, scratch, &found, why));
    tell_of_ids(rows, &found, warnings);
    return GW_OK;
}

gw_status roster_warn_of_doubles(const roster *self, notes *warnings, gw_reason *why) {
    pool scratch = {0};
    gw_status status = find_doubles(self, &scratch, warnings, why);
    pool_free(&scratch);
    return status;
}

bool roster_position(const table *rows, size_t row, uint64_t *down, uint64_t *across) {
    return text_whole_number(text_of(table_value(rows, row, ROSTER_ROW)), down) &&
           text_whole_number(text_of(table_value(rows, row, ROSTER_COLUMN)), across);
}

bool roster_says_none(text_span value) {
    /* The first choice is the empty one, which also matches a mere dash. */
    return text_is_among(value, "|none|no|n/a");
}

text_span roster_take_need(text_span *needs) {
    while (needs->size) {
        text_span need = text_take_item(needs, ",;+");
        if (!roster_says_none(need))
            return need;
    }
    return *needs;
}
