/* Using a table, once table_read.c has made it. */
#include "format/table/table.h"

#include <stdio.h>

#include "format/xlsx/numbers.h"

/* A message lists so many headers, each cut to 40 bytes. LIST_SIZE holds them, their commas and "and more". */
enum { MOST_LISTED = 20, LIST_SIZE = 900 };

static void append_headers(const table *self, gw_reason *why) {
    for (size_t i = 0; i < MIN(self->column_count, MOST_LISTED); i++)
        reason_append(why, "%s%.40s", i ? ", " : "", self->columns[i].header);
}

gw_status table_require(const table *self, size_t known, gw_reason *why) {
    if (table_has(self, known))
        return GW_OK;

    text_span name = text_first_choice(self->known[known]);
    reason_set_at(why, GW_BAD_INPUT, self->file, self->header_line, GW_CODE_HEADER,
                  "there is no column '%.*s'; add it, or rename one of ", SPAN_SHOWN(name));
    append_headers(self, why);
    return GW_BAD_INPUT;
}

static size_t column_with_header(const table *self, text_span name) {
    for (size_t column = 0; column < self->column_count; column++)
        if (text_spans_same(name, text_of(self->columns[column].header)))
            return column;
    return TABLE_ABSENT;
}

static size_t column_with_synonym(const table *self, text_span name) {
    for (size_t column = 0; column < self->column_count; column++) {
        size_t known = self->columns[column].known;
        if (known != TABLE_ABSENT && text_choice(name, self->known[known]) >= 0)
            return column;
    }
    return TABLE_ABSENT;
}

gw_status table_find(table *self, const char *option, text_span name, size_t *column, gw_reason *why) {
    *column = column_with_header(self, name);
    if (*column == TABLE_ABSENT)
        *column = column_with_synonym(self, name);

    if (*column == TABLE_ABSENT) {
        reason_set_at(why, GW_BAD_INPUT, self->file, self->header_line, GW_CODE_HEADER,
                      "there is no column '%.*s', which %s names; choose from ", SPAN_SHOWN(name), option);
        append_headers(self, why);
        return GW_BAD_INPUT;
    }

    self->columns[*column].used = true;
    return GW_OK;
}

gw_status table_whole_number(const table *self, size_t row, size_t known, uint64_t *value, gw_reason *why) {
    assert(table_has(self, known));
    const char *written = table_value(self, row, known);

    /* A spreadsheet may save 1200 as 1.2E+03. */
    char buffer[NUMBER_TEXT_SIZE];
    text_span plain = text_of(written);
    if (strpbrk(written, "eE"))
        plain = number_shown(plain, (number_style){0}, false, buffer);

    if (text_whole_number(plain, value))
        return GW_OK;

    const char *header = self->columns[self->column_of[known]].header;
    return FAIL_AT(why, GW_BAD_INPUT, self->file, table_line(self, row), GW_CODE_NUMBER,
                   "'%.80s' under '%.80s' is not plainly a whole number; write digits alone, such as 12", written,
                   header);
}

static void add_to_list(char list[LIST_SIZE], const char *item) {
    size_t size = strlen(list);
    snprintf(list + size, LIST_SIZE - size, "%s%.40s", size ? ", " : "", item);
}

static void list_columns(const table *self, bool used, char list[LIST_SIZE]) {
    *list = '\0';
    size_t listed = 0;

    for (size_t i = 0; i < self->column_count; i++) {
        if (self->columns[i].used != used)
            continue;
        if (listed == MOST_LISTED) {
            add_to_list(list, "and more");
            return;
        }

        add_to_list(list, self->columns[i].header);
        listed++;
    }
}

void table_note_columns(const table *self, const char *fate, notes *summary) {
    char used[LIST_SIZE];
    char others[LIST_SIZE];
    list_columns(self, true, used);
    list_columns(self, false, others);

    if (*others)
        note(summary, "%s: columns used: %s; %s: %s.", self->file, used, fate, others);
    else
        note(summary, "%s: columns used: %s.", self->file, used);
}
