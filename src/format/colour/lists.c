#include "format/colour/lists.h"

#include <stdlib.h>

typedef enum list_field { FIELD_NAME, FIELD_ROOM, FIELD_PLACE, FIELD_COLOUR, FIELD_OF_ROSTER } list_field;

typedef struct list_column {
    const char *header;
    list_field field;
    size_t in_roster;
} list_column;

typedef struct list_columns {
    list_column items[LIST_MOST_COLUMNS];
    size_t count;
} list_columns;

typedef struct listed_person {
    size_t person;
    const char *name; /* as a list has it */
    const char *key;  /* to sort it by */
} listed_person;

static void add_column(list_columns *columns, const char *header, list_field field, size_t in_roster) {
    if (columns->count < LIST_MOST_COLUMNS)
        columns->items[columns->count++] = (list_column){header, field, in_roster};
}

/* The list by name goes on a door, so it does not say what anyone needs. */
static list_columns choose_columns(const colour_input *given, bool by_seat) {
    const people_input *people = given->people;
    const table_column *of_roster = people->roster.rows.columns;
    list_columns columns = {0};

    if (!by_seat)
        add_column(&columns, "Name", FIELD_NAME, 0);
    if (given->problem.room_count > 1)
        add_column(&columns, "Room", FIELD_ROOM, 0);
    add_column(&columns, "Place", FIELD_PLACE, 0);
    if (by_seat)
        add_column(&columns, "Name", FIELD_NAME, 0);
    add_column(&columns, people->people.are_grouped ? of_roster[people->group_column].header : "Version", FIELD_COLOUR,
               0);

    for (size_t i = 0; i < people->shown_count; i++) {
        size_t column = people->shown_columns[i];
        size_t role = of_roster[column].role;
        bool is_wanted = role == TABLE_ABSENT || role == ROSTER_ID || (by_seat && role == ROSTER_NEEDS);
        if (is_wanted && column != people->group_column)
            add_column(&columns, of_roster[column].header, FIELD_OF_ROSTER, column);
    }
    return columns;
}

/* NULL if memory ran out. */
static const char *cell_of(const colour_input *given, colour_placement at, const listed_person *listed,
                           list_column column, pool *owner) {
    char buffer[PLACE_NAME_SIZE];
    switch (column.field) {
    case FIELD_NAME:
        return listed->name;
    case FIELD_ROOM:
        return given->problem.rooms[at.room].name;
    case FIELD_PLACE:
        return pool_printf(owner, "%s", hall_place_name(&given->hall, at.place, buffer));
    case FIELD_COLOUR:
        return given->problem.names[at.colour];
    default:
        return table_cell(&given->people->roster.rows, listed->person, column.in_roster);
    }
}

static gw_status add_list(const colour_input *given, const colour_answer *answer, const listed_person *order,
                          bool by_seat, picture *drawing, gw_reason *why) {
    list_columns columns = choose_columns(given, by_seat);
    size_t count = given->people->roster.count;
    picture_list *list;
    TRY(picture_add_list(drawing, by_seat ? "By seat" : "Find your seat", count, columns.count, &list, why));
    list->on_terminal = !by_seat;
    for (size_t i = 0; i < columns.count; i++)
        list->headers[i] = columns.items[i].header;

    for (size_t row = 0; row < count; row++)
        for (size_t i = 0; i < columns.count; i++) {
            colour_placement at = answer->placed[order[row].person];
            const char *cell = cell_of(given, at, &order[row], columns.items[i], drawing->memory);
            if (!cell)
                return pool_failure(drawing->memory, why);
            list->cells[row * columns.count + i] = cell;
        }
    return GW_OK;
}

/* Where the roster has both names, the last comes first. */
static gw_status name_person(const roster *people, size_t person, pool *owner, listed_person *listed, gw_reason *why) {
    name_columns columns = people->columns.name;
    if (*table_cell(&people->rows, person, columns.first) && *table_cell(&people->rows, person, columns.last))
        columns.whole = TABLE_ABSENT;

    name_parts parts = person_name_parts(&people->rows, person, columns);
    *listed = (listed_person){.person = person, .name = people->names[person]};
    if (*parts.last)
        TRY_PRINT(listed->name, owner, why, "%s, %s", parts.last, parts.first);

    listed->key = text_sort_key(text_of(listed->name), owner);
    return listed->key ? GW_OK : pool_failure(owner, why);
}

static int by_key(const void *one, const void *other) {
    const listed_person *a = one;
    const listed_person *b = other;
    int order = strcmp(a->key, b->key);
    return order ? order : (a->person > b->person) - (a->person < b->person);
}

gw_status colour_list_people(const colour_input *given, const colour_answer *answer, const uint32_t *sitter,
                             picture *drawing, gw_reason *why) {
    const roster *people = &given->people->roster;
    listed_person *by_name;
    TRY_NEW(by_name, people->count, drawing->memory, why);
    for (size_t person = 0; person < people->count; person++)
        TRY(name_person(people, person, drawing->memory, &by_name[person], why));

    listed_person *by_seat;
    size_t seated = 0;
    TRY_NEW(by_seat, people->count, drawing->memory, why);
    for (uint32_t place = 0; place < given->problem.area; place++)
        if (sitter[place])
            by_seat[seated++] = by_name[sitter[place] - 1];
    assert(seated == people->count);

    qsort(by_name, people->count, sizeof *by_name, by_key);
    TRY(add_list(given, answer, by_name, false, drawing, why));
    return add_list(given, answer, by_seat, true, drawing, why);
}

static const char *name_in_row(const colour_answer *answer, uint32_t place) {
    colour_id colour = colour_answer_at(answer, place);
    if (colour_is_real(colour))
        return answer->problem->names[colour];
    return colour == COLOUR_EMPTY ? "(empty)" : "(gap)";
}

static gw_status join_row(const colour_answer *answer, const colour_room *room, uint32_t row, pool *owner,
                          const char **joined, gw_reason *why) {
    static const char between[] = " \xC2\xB7 ";
    uint32_t first = colour_place_at(room, row, 0);
    size_t size = 1;
    for (uint32_t column = 0; column < room->width; column++)
        size += strlen(name_in_row(answer, first + column)) + strlen(between);

    char *end;
    TRY_NEW(end, size, owner, why);
    *joined = end;
    for (uint32_t column = 0; column < room->width; column++) {
        if (column > 0)
            end = stpcpy(end, between);
        end = stpcpy(end, name_in_row(answer, first + column));
    }
    return GW_OK;
}

gw_status colour_list_rows(const colour_answer *answer, picture *drawing, gw_reason *why) {
    enum { ROW, COLOURS, COLUMNS };
    const colour_problem *problem = answer->problem;
    if (problem->area > SVG_MOST_CELLS)
        return GW_OK;

    size_t row_count = 0;
    for (uint32_t i = 0; i < problem->room_count; i++)
        row_count += problem->rooms[i].height;

    picture_list *list;
    TRY(picture_add_list(drawing, "Row by row", row_count, COLUMNS, &list, why));
    list->headers[ROW] = "Row";
    list->headers[COLOURS] = "From left to right";

    const char **cells = list->cells;
    for (const colour_room *room = problem->rooms; room < problem->rooms + problem->room_count; room++) {
        const char *room_name = problem->room_count > 1 ? room->name : "";
        for (uint32_t row = 0; row < room->height; row++) {
            TRY_PRINT(cells[ROW], drawing->memory, why, "%s %" PRIu32, room_name, row + 1);
            TRY(join_row(answer, room, row, drawing->memory, &cells[COLOURS], why));
            cells += COLUMNS;
        }
    }
    return GW_OK;
}
