#include "format/colour/read/companies.h"

#include "base/number.h"
#include "format/text/listing.h"
#include "format/text/terms.h"
#include "grid/grid.h"

enum { DEFAULT_DISTANCE = 2, MOST_COLUMNS = 32 };

/* The people who have one value in a column. */
typedef struct sharers {
    uint32_t *members;
    uint32_t count;
    size_t capacity;
} sharers;

typedef struct company_reader {
    people_input *input;
    workspace *work;
    colour_company *companies;
    uint32_t count;
    size_t capacity;
} company_reader;

gw_status separation_parse(const char *text, separation *rule, gw_reason *why) {
    *rule = (separation){text_of(text), DEFAULT_DISTANCE};
    const char *equals = strrchr(text, '=');
    if (!equals)
        return GW_OK;

    uint64_t distance;
    if (!parse_number(equals + 1, &distance) || distance == 0)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION,
                    "--separate is '%.80s'; write COLUMN, or COLUMN=N with a whole number of rows from 1", text);

    rule->column.size = (size_t)(equals - text);
    rule->distance = (uint32_t)MIN(distance, GRID_MOST_SIDE);
    return GW_OK;
}

static gw_status add_sharer(sharers *list, uint32_t person, pool *owner, gw_reason *why) {
    bool is_said_twice = list->count > 0 && list->members[list->count - 1] == person;
    if (is_said_twice)
        return GW_OK;

    TRY_GROW(list->members, list->capacity, list->count + 1, owner, why);
    list->members[list->count++] = person;
    return GW_OK;
}

/* A mark such as * is a value like any other. A box that is not ticked is saved as FALSE. */
static bool is_value(text_span text) {
    if (!text_has_letter(text))
        return !text_is_only_dashes(text);
    return !roster_says_none(text) && !text_is_among(text, "false");
}

/* It may be a team's number, but it is also what a formula gives for "no". */
static void warn_of_zeros(const company_reader *self, size_t column, const name_index *values, const sharers *lists) {
    const table *rows = &self->input->roster.rows;
    uint32_t number;
    if (name_index_find(values, text_of("0"), &number) && lists[number].count > MAX(rows->row_count / 2, 1))
        note(&self->work->warnings,
             "%s: most people have 0 under '%.80s', and share it like any other value. If it means none, clear it.",
             rows->file, rows->columns[column].header);
}

static gw_status gather(const company_reader *self, size_t column, sharers **lists, uint32_t *count, gw_reason *why) {
    const table *rows = &self->input->roster.rows;
    pool *owner = &self->work->memory;
    name_index values = {0};
    size_t capacity = 0;

    for (uint32_t person = 0; person < rows->row_count; person++) {
        for (text_span rest = text_of(table_cell(rows, person, column)); rest.size > 0;) {
            text_span value = text_take_item(&rest, ";");
            if (!is_value(value))
                continue;

            uint32_t number;
            TRY(name_index_add(&values, value, owner, &number, why));
            TRY_GROW(*lists, capacity, values.count, owner, why);
            if (number == *count)
                (*lists)[(*count)++] = (sharers){0};
            TRY(add_sharer(&(*lists)[number], person, owner, why));
        }
    }

    if (*count > 0)
        warn_of_zeros(self, column, &values, *lists);
    return GW_OK;
}

/* Most often the cell has the other person's name, or a slip. */
static void warn_of_loners(const company_reader *self, size_t column, const sharers *lists, uint32_t count) {
    const roster *people = &self->input->roster;
    listing loners = {0};
    uint32_t latest = NO_PERSON;
    for (uint32_t i = 0; i < count; i++)
        if (lists[i].count == 1 && *lists[i].members != latest) {
            latest = *lists[i].members;
            listing_add(&loners, people->names[latest]);
        }

    if (loners.count > 0)
        note(
            &self->work->warnings,
            "%s: under '%.80s', nobody shares a value with %s, so that does nothing. Give each of the people concerned "
            "the same word, with ; between several.",
            people->rows.file, people->rows.columns[column].header, loners.text);
}

static gw_status use_column(company_reader *self, const char *option, text_span name, size_t *column, gw_reason *why) {
    people_input *people = self->input;
    table *rows = &people->roster.rows;
    TRY(table_find(rows, option, name, column, why));

    bool is_carried = rows->columns[*column].role != TABLE_ABSENT;
    for (size_t i = 0; i < people->shown_count; i++)
        is_carried |= people->shown_columns[i] == *column;
    for (size_t i = 0; i < people->secret_count; i++)
        is_carried |= people->secret_columns[i] == *column;
    if (is_carried)
        return GW_OK;

    people->secret_columns[people->secret_count++] = *column;
    read_context context = workspace_reading(self->work);
    return table_clear_errors(rows, *column, &context, why);
}

/* `pattern` has all but the members. */
static gw_status read_column(company_reader *self, text_span name, colour_company pattern, gw_reason *why) {
    size_t column;
    TRY(use_column(self, pattern.is_together ? "--together" : "--separate", name, &column, why));

    sharers *lists = NULL;
    uint32_t count = 0;
    TRY(gather(self, column, &lists, &count, why));
    warn_of_loners(self, column, lists, count);

    for (uint32_t i = 0; i < count; i++) {
        if (lists[i].count == 1)
            continue;

        pattern.members = lists[i].members;
        pattern.count = lists[i].count;
        TRY_GROW(self->companies, self->capacity, self->count + 1, &self->work->memory, why);
        self->companies[self->count++] = pattern;
    }
    return GW_OK;
}

gw_status companies_read(people_input *self, workspace *work, gw_reason *why) {
    const option_values *options = &work->options;
    size_t columns = option_count(options, OPTION_SEPARATE) + option_count(options, OPTION_TOGETHER);
    if (columns > MOST_COLUMNS)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_LIMIT,
                    "this is past the limit of %d --separate and --together; join columns, with ; between values",
                    MOST_COLUMNS);
    TRY_NEW(self->secret_columns, columns, &work->memory, why);

    company_reader found = {.input = self, .work = work};
    TRY_GROW(found.companies, found.capacity, 1, &work->memory, why); /* even a loop over none needs an array */

    for (size_t i = 0; i < option_count(options, OPTION_SEPARATE); i++) {
        separation rule;
        TRY(separation_parse(option_text(options, OPTION_SEPARATE, i), &rule, why));
        TRY(read_column(&found, text_trim(rule.column), (colour_company){.distance = rule.distance}, why));
    }

    for (size_t i = 0; i < option_count(options, OPTION_TOGETHER); i++) {
        text_span column = text_of(option_text(options, OPTION_TOGETHER, i));
        TRY(read_column(&found, text_trim(column), (colour_company){.is_together = true}, why));
    }

    self->people.companies = found.companies;
    self->people.company_count = found.count;
    return people_join_companies(&self->people, &work->memory, why);
}
