#include "format/colour/roster.h"

static const char *const roster_columns[] = {
    [ROSTER_NAME] =
        "name|student|student name|full name|display name|candidate|candidate name|pupil|participant|person",
    [ROSTER_FIRST_NAME] = "first name|given name|given names|forename|first",
    [ROSTER_LAST_NAME] = "last name|surname|family name|last",
    [ROSTER_ID] = "id|student id|id number|student number|student no|candidate number|sis user id|matriculation number",
    [ROSTER_NEEDS] = "needs|need",
    [ROSTER_ROOM] = "room",
    [ROSTER_PLACE] = "place|seat|desk",
    [ROSTER_ROW] = "row",
    [ROSTER_COLUMN] = "column",
    [ROSTER_COLOUR] = "colour|color|version",
};

/* The rows that gradebooks add, which are not people. */
static const char filler_names[] = "points possible|student, test|test student|overall average";

enum { MOST_SKIPS_NOTED = 10 };

/* A person with no name goes by their id. "" if the row has neither, and NULL if memory runs out. */
static const char *name_in(const table *rows, size_t row, pool *owner) {
    const char *name = table_value(rows, row, ROSTER_NAME);
    bool has_first_column = table_has(rows, ROSTER_FIRST_NAME);
    bool has_last_column = table_has(rows, ROSTER_LAST_NAME);

    /* Beside "Surname" alone, a column "Name" has the first name; beside "First name" alone, the last. */
    bool is_whole_name = has_first_column == has_last_column;
    if (*name && is_whole_name)
        return name;

    const char *first = has_first_column ? table_value(rows, row, ROSTER_FIRST_NAME) : name;
    const char *last = has_last_column ? table_value(rows, row, ROSTER_LAST_NAME) : name;
    if (*first && *last)
        return pool_printf(owner, "%s %s", first, last);
    if (*first)
        return first;
    if (*last)
        return last;
    return table_value(rows, row, ROSTER_ID);
}

static void note_skipped_row(const table *rows, size_t row, const char *name, size_t skipped_before, notes *summary) {
    if (skipped_before > MOST_SKIPS_NOTED)
        return;

    uint64_t line = table_line(rows, row);
    if (skipped_before == MOST_SKIPS_NOTED)
        note(summary, "%s: more rows with no name were skipped.", rows->file);
    else if (*name)
        note(summary, "%s, line %" PRIu64 ": skipped the gradebook's row %s.", rows->file, line, name);
    else
        note(summary, "%s, line %" PRIu64 ": skipped a row with no name.", rows->file, line);
}

/* Names each person, and drops the other rows from the table. */
static gw_status keep_people(roster *self, pool *owner, notes *summary, gw_reason *why) {
    table *rows = &self->rows;
    TRY_NEW(self->names, rows->row_count, owner, why);

    for (size_t row = 0; row < rows->row_count; row++) {
        const char *name = name_in(rows, row, owner);
        if (!name)
            return pool_failure(owner, why);

        bool is_person = *name && text_choice(text_of(name), filler_names) < 0;
        if (!is_person) {
            note_skipped_row(rows, row, name, row - self->count, summary);
            continue;
        }

        self->names[self->count] = name;
        rows->rows[self->count] = rows->rows[row];
        self->count++;
    }

    rows->row_count = self->count;
    return GW_OK;
}

gw_status roster_read(const input *file, pool *owner, notes *summary, roster *self, gw_reason *why) {
    *self = (roster){0};
    table *rows = &self->rows;
    TRY(table_read(file, roster_columns, COUNT_OF(roster_columns), owner, summary, rows, why));

    bool has_other_naming =
        table_has(rows, ROSTER_FIRST_NAME) || table_has(rows, ROSTER_LAST_NAME) || table_has(rows, ROSTER_ID);
    if (!has_other_naming)
        TRY(table_require(rows, ROSTER_NAME, why));

    TRY(keep_people(self, owner, summary, why));
    if (!self->count)
        return FAIL_AT(why, GW_BAD_INPUT, file->name, rows->header_line, GW_CODE_EMPTY,
                       "there is nobody in it; add a row for each person");
    return GW_OK;
}

/* Takes what comes before the next comma, semicolon or plus sign, and drops that. */
static text_span take_item(text_span *list) {
    size_t length = 0;
    while (length < list->size && !strchr(",;+", list->bytes[length]))
        length++;

    text_span item = {list->bytes, length};
    *list = text_after(*list, MIN(length + 1, list->size));
    return text_trim(item);
}

text_span roster_take_need(text_span *needs) {
    while (needs->size) {
        text_span need = take_item(needs);

        /* The first choice is the empty one, which also matches a mere dash. */
        bool says_none = text_choice(need, "|none|no|n/a") >= 0;
        if (!says_none)
            return need;
    }
    return *needs;
}
