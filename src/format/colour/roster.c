#include "format/colour/roster.h"

static const char *const known[] = {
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

static const char *name_in(const table *rows, size_t row, pool *owner) {
    const char *first = table_value(rows, row, ROSTER_FIRST_NAME), *last = table_value(rows, row, ROSTER_LAST_NAME);
    const char *whole = table_value(rows, row, ROSTER_NAME);
    if (*whole && table_has(rows, ROSTER_FIRST_NAME) == table_has(rows, ROSTER_LAST_NAME))
        return whole;
    /* Beside "Surname", a column "Name" has the first name; beside "First name", the last. */
    first = table_has(rows, ROSTER_FIRST_NAME) ? first : whole;
    last = table_has(rows, ROSTER_LAST_NAME) ? last : whole;
    return *first && *last ? pool_printf(owner, "%s %s", first, last)
           : *first        ? first
           : *last         ? last
                           : table_value(rows, row, ROSTER_ID);
}

gw_status roster_read(const input *file, pool *owner, notes *summary, roster *self, gw_reason *why) {
    static const char fillers[] = "points possible|student, test|test student|overall average";
    table *rows = &self->rows;
    *self = (roster){0};
    TRY(table_read(file, known, COUNT_OF(known), owner, summary, rows, why));
    if (!table_has(rows, ROSTER_FIRST_NAME) && !table_has(rows, ROSTER_LAST_NAME) && !table_has(rows, ROSTER_ID))
        TRY(table_require(rows, ROSTER_NAME, why));
    TRY_NEW(self->names, rows->row_count, owner, why);
    for (size_t row = 0, skipped = 0; row < rows->row_count; row++) {
        const char *name = name_in(rows, row, owner);
        if (!name)
            return pool_failure(owner, why);
        if (*name && text_choice(text_of(name), fillers) < 0) {
            self->names[self->count] = name;
            rows->rows[self->count++] = rows->rows[row];
        } else if (skipped++ < 10) {
            note(summary, "%s, line %" PRIu64 ": skipped %s%s.", file->name, table_line(rows, row),
                 *name ? "the gradebook's row " : "a row with no name", name);
        } else if (skipped == 11) {
            note(summary, "%s: more rows with no name were skipped.", file->name);
        }
    }
    rows->row_count = self->count;
    if (!self->count)
        return FAIL_AT(why, GW_BAD_INPUT, file->name, rows->header_line, GW_CODE_EMPTY,
                       "there is nobody in it; add a row for each person");
    return GW_OK;
}

text_span roster_take_need(text_span *needs) {
    while (needs->size) {
        size_t length = 0;
        while (length < needs->size && !strchr(",;+", needs->bytes[length]))
            length++;
        text_span need = text_trim((text_span){needs->bytes, length});
        *needs = text_after(*needs, MIN(length + 1, needs->size));
        if (text_choice(need, "|none|no|n/a") < 0)
            return need;
    }
    return *needs;
}
