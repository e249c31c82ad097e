#include "format/colour/read/people.h"

#include "format/colour/read/companies.h"
#include "format/colour/read/earlier.h"
#include "format/colour/read/placements.h"
#include "format/text/terms.h"

static gw_status count_in_group(people_input *self, size_t row, colour_list *colours, pool *owner, gw_reason *why) {
    const table *rows = &self->roster.rows;
    text_span group = text_of(table_cell(rows, row, self->group_column));
    if (group.size == 0)
        return FAIL_AT(why, GW_BAD_INPUT, rows->file, table_line(rows, row), GW_CODE_GROUP,
                       "%.80s has nothing under '%.80s'; fill it in", self->roster.names[row],
                       rows->columns[self->group_column].header);

    uint32_t colour;
    if (!name_index_find(&colours->names, group, &colour)) {
        colour = colours->names.count;
        TRY(colours_add(colours, group, (colour_want){.kind = WANT_RANGE}, rows->file, table_line(rows, row), owner,
                        why));
    }

    colours->wants[colour].least++;
    colours->wants[colour].most++;
    return GW_OK;
}

/* Such a value says nothing of who belongs with whom. But a stored plan may have one, and must still open. */
static gw_status meet_error_values(const people_input *self, notes *warnings, gw_reason *why) {
    const table *rows = &self->roster.rows;
    bool has_warned = false;
    for (size_t row = 0; row < rows->row_count; row++) {
        const char *group = table_cell(rows, row, self->group_column);
        if (!text_is_error_value(text_of(group)))
            continue;

        if (!*table_value(rows, row, ROSTER_PLACE))
            return FAIL_AT(why, GW_BAD_INPUT, rows->file, table_line(rows, row), GW_CODE_GROUP,
                           "%.80s has %.40s under '%.80s', which is a formula's error; fill in their group",
                           self->roster.names[row], group, rows->columns[self->group_column].header);
        if (!has_warned)
            note(warnings, "%s, line %" PRIu64 ": the group %.40s is a formula's error; fill in the real one.",
                 rows->file, table_line(rows, row), group);
        has_warned = true;
    }
    return GW_OK;
}

gw_status people_open(people_input *self, workspace *work, const table_request *request, colour_list *colours,
                      gw_reason *why) {
    const input *file = option_file(&work->options, OPTION_PEOPLE, 0);
    read_context context = workspace_reading(work);
    TRY(roster_read(file, request, &context, &self->roster, why));
    TRY(earlier_plan_open(self, work, why));

    self->group_column = TABLE_ABSENT;
    const char *header = option_text(&work->options, OPTION_GROUP_BY, 0);
    if (!header)
        return GW_OK;

    TRY(table_find(&self->roster.rows, "--group-by", text_of(header), &self->group_column, why));
    TRY(meet_error_values(self, &work->warnings, why));
    for (size_t row = 0; row < self->roster.count; row++)
        TRY(count_in_group(self, row, colours, &work->memory, why));
    return GW_OK;
}

/* Only what belongs on a door: a gradebook's other columns stay out unless they are asked for. */
static gw_status choose_columns(people_input *self, workspace *work, gw_reason *why) {
    table *rows = &self->roster.rows;
    const char *kept = option_text(&work->options, OPTION_KEEP, 0);
    for (text_span rest = text_of(kept ? kept : ""); text_trim(rest).size > 0;) {
        size_t now_used;
        TRY(table_find(rows, "--keep", text_trim(text_take_until(&rest, ',')), &now_used, why));
    }

    TRY_NEW(self->shown_columns, rows->column_count, &work->memory, why);
    for (size_t column = 0; column < rows->column_count; column++) {
        size_t role = rows->columns[column].role;
        bool is_rewritten = role != TABLE_ABSENT && role >= ROSTER_ROOM;
        if (rows->columns[column].used && !is_rewritten)
            self->shown_columns[self->shown_count++] = column;
    }

    /* The columns that are used from here on are secret. */
    TRY(companies_read(self, work, why));

    table_note_columns(rows, "left out", &work->summary);
    if (!name_columns_exist(self->roster.columns.name) && !rows->request.chosen[ROSTER_NAME] &&
        table_has_unused_column(rows))
        note(&work->warnings,
             "%s has no column of names that is known, so people go by their IDs. If there is one, name it with "
             "--column name=HEADER.",
             rows->file);
    return roster_warn_of_doubles(&self->roster, &work->warnings, why);
}

static bool place_meets(const void *hall, uint32_t place, const char *needs) {
    return hall_place_meets(hall, place, needs);
}

static const char *reserved_for(const void *hall, uint32_t place, const colour_person *person) {
    return hall_place_reserved_for(hall, place, person);
}

static gw_status read_person(people_input *self, size_t row, const placement_reader *placements,
                             const colour_list *colours, gw_reason *why) {
    const table *rows = &self->roster.rows;
    colour_person *person = &self->people.persons[row];
    person->name = self->roster.names[row];
    person->needs = table_value(rows, row, ROSTER_NEEDS);
    person->prefers = table_value(rows, row, ROSTER_PREFERS);
    person->earlier = NOWHERE;

    TRY(placement_read(placements, row, &person->asked, why));
    if (person_keeps_place(person) || person->asked.colour != COLOUR_SOME)
        self->people.keep_any_seat = true;

    uint32_t group;
    if (self->people.are_grouped &&
        name_index_find(&colours->names, text_of(table_cell(rows, row, self->group_column)), &group))
        person->asked.colour = (colour_id)group;
    return GW_OK;
}

gw_status people_read(people_input *self, workspace *work, const colour_list *colours, const colour_hall *hall,
                      gw_reason *why) {
    colour_people *people = &self->people;
    *people = (colour_people){
        .count = self->roster.count,
        .are_grouped = self->group_column != TABLE_ABSENT,
        .have_no_versions = option_given(&work->options, OPTION_NO_VERSIONS),
        .place_meets = place_meets,
        .reserved_for = reserved_for,
    };
    TRY_NEW(people->persons, people->count, &work->memory, why);
    TRY(choose_columns(self, work, why));

    placement_reader placements = {
        .hall = hall,
        .rows = &self->roster.rows,
        .colours = people->are_grouped || people->have_no_versions ? NULL : colours,
        .warnings = &work->warnings,
    };
    for (size_t row = 0; row < people->count; row++)
        TRY(read_person(self, row, &placements, colours, why));

    return self->earlier_plan ? earlier_plan_read(self, work, colours, hall, why) : GW_OK;
}
