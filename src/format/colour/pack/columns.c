#include "format/colour/pack/columns.h"

#define ARROW " \xE2\x86\x92 "

/* These hold a text that may read from right to left apart from what is round it. */
#define START_ISOLATE "\xE2\x81\xA8"
#define END_ISOLATE "\xE2\x81\xA9"

/* More would be too narrow to read, so they share one column. */
enum { MOST_KEPT_APART = 3 };

static void add(list_columns *self, list_column column) {
    assert(self->count < LIST_MOST_COLUMNS);
    self->items[self->count++] = column;
}

void columns_add(list_columns *self, const char *header, list_field field) {
    add(self, (list_column){header, field, TABLE_ABSENT});
}

static void add_from_roster(list_columns *self, size_t column) {
    const people_input *people = self->plan->given->people;
    if (column != TABLE_ABSENT && column != people->group_column)
        add(self, (list_column){people->roster.rows.columns[column].header, FIELD_OF_ROSTER, column});
}

void columns_add_name(list_columns *self) {
    const roster *people = &self->plan->given->people->roster;
    bool has_names = name_columns_exist(people->columns.name);
    columns_add(self, has_names ? "Name" : people->rows.columns[people->columns.id].header, FIELD_NAME);
}

void columns_add_room(list_columns *self) {
    if (self->plan->given->problem.room_count > 1)
        columns_add(self, "Room", FIELD_ROOM);
}

void columns_add_version(list_columns *self) {
    if (seating_has_versions(self->plan))
        columns_add(self, seating_version_header(self->plan), FIELD_VERSION);
}

void columns_add_ids(list_columns *self) {
    people_columns columns = self->plan->given->people->roster.columns;
    if (name_columns_exist(columns.name))
        add_from_roster(self, columns.id);
    add_from_roster(self, columns.second_id);
}

void columns_add_needs(list_columns *self) {
    add_from_roster(self, self->plan->given->people->roster.rows.column_of[ROSTER_NEEDS]);
}

static bool is_kept(const people_input *people, size_t column) {
    bool has_role = people->roster.rows.columns[column].role != TABLE_ABSENT;
    return !has_role && column != people->group_column && column != people->roster.columns.second_id;
}

void columns_add_kept(list_columns *self) {
    const people_input *people = self->plan->given->people;
    size_t count = 0;
    for (size_t i = 0; i < people->shown_count; i++)
        count += is_kept(people, people->shown_columns[i]);

    if (count > MOST_KEPT_APART) {
        columns_add(self, "Details", FIELD_ALL_KEPT);
        return;
    }

    for (size_t i = 0; i < people->shown_count; i++)
        if (is_kept(people, people->shown_columns[i]))
            add_from_roster(self, people->shown_columns[i]);
}

/* The functions that make a cell's text return NULL if memory ran out. */

static const char *isolated(const char *text, pool *owner) {
    return text_is_ascii(text_of(text)) ? text : pool_printf(owner, START_ISOLATE "%s" END_ISOLATE, text);
}

static const char *all_kept(const seating *plan, size_t row) {
    const people_input *people = plan->given->people;
    const table *rows = &people->roster.rows;
    size_t size = 1;
    for (size_t i = 0; i < people->shown_count; i++) {
        size_t column = people->shown_columns[i];
        size += strlen(rows->columns[column].header) + strlen(table_cell(rows, row, column)) + strlen("; : ");
    }

    char *text = pool_array(plan->memory, size, 1);
    size_t used = 0;
    for (size_t i = 0; text && i < people->shown_count; i++) {
        size_t column = people->shown_columns[i];
        const char *value = table_cell(rows, row, column);
        if (is_kept(people, column) && *value)
            used += (size_t)snprintf(text + used, size - used, "%s%s: %s", used ? "; " : "",
                                     rows->columns[column].header, value);
    }
    return text;
}

bool version_has_changed(const seating *plan, const listed_person *person) {
    const char *earlier = plan->given->people->earlier[person->index].colour;
    const char *now = plan->given->problem.names[seating_placement(plan, person).colour];
    return seating_has_versions(plan) && *earlier && !text_same(earlier, now);
}

static const char *version_change(const seating *plan, const listed_person *person) {
    if (!version_has_changed(plan, person))
        return "";

    const char *earlier = isolated(plan->given->people->earlier[person->index].colour, plan->memory);
    const char *now = isolated(plan->given->problem.names[seating_placement(plan, person).colour], plan->memory);
    return earlier && now ? pool_printf(plan->memory, "%s" ARROW "%s", earlier, now) : NULL;
}

static const char *change_of(const seating *plan, const listed_person *listed) {
    const colour_person *person = &plan->given->problem.people->persons[listed->index];
    colour_placement at = seating_placement(plan, listed);
    if (!person->was_seated)
        return "new";
    if (!colour_person_has_moved(person, at.place, at.colour))
        return "";
    return at.place == person->earlier.place ? "new version" : "moved";
}

/* The room is left out where there is only one, unless the move was from another. */
static const char *desk_in_move(const seating *plan, const listed_person *person, const char *room, const char *desk) {
    const colour_problem *problem = &plan->given->problem;
    const char *earlier_room = plan->given->people->earlier[person->index].room;
    bool is_only_room = problem->room_count == 1 && (!*earlier_room || text_same(earlier_room, problem->rooms->name));
    if (is_only_room || !*room)
        return pool_printf(plan->memory, "%s", desk);
    return pool_printf(plan->memory, "%s, %s", room, desk);
}

static const char *cell_of(const seating *plan, const listed_person *person, list_column column) {
    const colour_input *given = plan->given;
    const earlier_seat *earlier = given->people->earlier;
    colour_placement at = seating_placement(plan, person);
    const char *room = given->problem.rooms[at.room].name;
    char buffer[PLACE_NAME_SIZE];

    switch (column.field) {
    case FIELD_NAME:
        return person->name;
    case FIELD_ROOM:
        return room;
    case FIELD_DESK:
        return pool_printf(plan->memory, "%s", hall_place_name(&given->hall, at.place, buffer));
    case FIELD_VERSION:
        return given->problem.names[at.colour];
    case FIELD_OF_ROSTER:
        return table_cell(&given->people->roster.rows, person->index, column.in_roster);
    case FIELD_ALL_KEPT:
        return all_kept(plan, person->index);
    case FIELD_CHANGE:
        return change_of(plan, person);
    case FIELD_EARLIER_DESK:
        return desk_in_move(plan, person, earlier[person->index].room, earlier[person->index].place);
    case FIELD_NEW_DESK:
        return desk_in_move(plan, person, room, hall_place_name(&given->hall, at.place, buffer));
    case FIELD_VERSION_CHANGE:
        return version_change(plan, person);
    default:
        return "";
    }
}

gw_status columns_fill(const list_columns *self, people_run people, picture_list *list, gw_reason *why) {
    pool *owner = self->plan->memory;
    list->row_count = people.count;
    list->column_count = self->count;
    TRY_NEW(list->cells, people.count * self->count, owner, why);
    for (size_t i = 0; i < self->count; i++)
        list->headers[i] = self->items[i].header;

    const char **cell = list->cells;
    for (size_t row = 0; row < people.count; row++) {
        for (size_t i = 0; i < self->count; i++) {
            *cell = cell_of(self->plan, people.items[row], self->items[i]);
            if (!*cell++)
                return pool_failure(owner, why);
        }
    }
    return GW_OK;
}
