#include "format/colour/write/view.h"

#include "format/colour/write/moves.h"
#include "format/colour/write/scene.h"
#include "format/colour/write/write.h"

_Static_assert((int)PLACE_NAME_SIZE <= (int)VIEW_TEXT_SIZE, "a view's buffer holds a place's name");

/* The table of people has the roster's shown columns, then its secret ones, and then these. */
enum { PLAN_ROOM, PLAN_PLACE, PLAN_ROW, PLAN_COLUMN, PLAN_COLOUR, PLAN_COLUMNS };
static const char *const plan_headers[PLAN_COLUMNS] = {"room", "place", "row", "column", "colour"};

static size_t count_carried(const people_input *people) {
    return people->shown_count + people->secret_count;
}

/* Which of the roster's columns is carried in this column of the table? */
static size_t carried_column(const people_input *people, size_t column) {
    if (column < people->shown_count)
        return people->shown_columns[column];
    return people->secret_columns[column - people->shown_count];
}

static bool has_ascii_names(const colour_problem *problem) {
    for (uint32_t k = 0; k < problem->colour_count; k++)
        if (!text_is_ascii(text_of(problem->names[k])))
            return false;
    for (uint32_t i = 0; i < problem->room_count; i++)
        if (!text_is_ascii(text_of(problem->rooms[i].name)))
            return false;
    return true;
}

static void describe(const void *state, view *shown) {
    const colour_outcome *self = state;
    const colour_answer *answer = &self->answer;
    shown->kind = VIEW_GRID;
    shown->is_best_effort = answer->is_best_effort && answer->exists;
    shown->grid_count = self->given.problem.room_count;
    shown->has_ascii_names = has_ascii_names(&self->given.problem);
    shown->clash_count = (size_t)MIN(answer->clashes.count, answer->clashes.capacity);

    const people_input *people = self->given.people;
    if (people && answer->exists) {
        shown->person_count = people->roster.count;
        shown->move_count = answer->mover_count;
        shown->table_rows = people->roster.count;
        shown->table_columns = count_carried(people) + PLAN_COLUMNS;
    }
}

static view_grid grid_of(const void *state, uint32_t index) {
    const colour_room *room = &((const colour_outcome *)state)->given.problem.rooms[index];
    return (view_grid){room->height, room->width, room->name};
}

static void name_cells(void *state, uint32_t room, grid_span span, const char **names) {
    const colour_outcome *self = state;
    const colour_problem *problem = &self->given.problem;
    uint32_t first = colour_place_at(&problem->rooms[room], span.row, span.first);
    for (uint32_t i = 0; i < span.count; i++)
        names[i] = self->answer.exists ? colour_cell_name(&self->answer, first + i) : NULL;
}

static gw_cell cell_of(const colour_problem *problem, uint32_t place) {
    colour_spot spot = colour_spot_of(problem, place);
    return (gw_cell){spot.row + 1, spot.column + 1, spot.room + 1};
}

static gw_person person_at(const void *state, size_t index, char buffer[VIEW_TEXT_SIZE]) {
    const colour_outcome *self = state;
    const roster *people = &self->given.people->roster;
    gw_person person = {
        .name = people->names[index],
        .id = person_id(&people->rows, index, people->columns),
        .needs = table_value(&people->rows, index, ROSTER_NEEDS),
        .room = "",
        .place = "",
        .colour = "",
    };

    const colour_problem *problem = &self->given.problem;
    colour_placement at = self->answer.placed[index];
    if (at.place != NO_PLACE) {
        person.room = problem->rooms[at.room].name;
        person.place = hall_place_name(&self->given.hall, at.place, buffer);
        person.colour = problem->names[at.colour];
        person.cell = cell_of(problem, at.place);
    }
    return person;
}

static gw_clash clash_at(const void *state, size_t index) {
    const colour_outcome *self = state;
    const colour_problem *problem = &self->given.problem;
    colour_clash clash = self->answer.clashes.kept[index];
    return (gw_clash){colour_clash_rule(problem, clash), cell_of(problem, clash.one), cell_of(problem, clash.other)};
}

static gw_move move_at(const void *state, size_t index, char buffer[VIEW_TEXT_SIZE]) {
    const colour_outcome *self = state;
    return colour_move_of(&self->given, &self->answer, index, buffer);
}

static const char *header_of(const void *state, size_t column) {
    const people_input *people = ((const colour_outcome *)state)->given.people;
    if (column < count_carried(people))
        return people->roster.rows.columns[carried_column(people, column)].header;
    return plan_headers[column - count_carried(people)];
}

static const char *number_text(uint32_t number, char buffer[VIEW_TEXT_SIZE]) {
    snprintf(buffer, VIEW_TEXT_SIZE, "%" PRIu32, number);
    return buffer;
}

static const char *cell_in_table(const void *state, size_t row, size_t column, char buffer[VIEW_TEXT_SIZE]) {
    const colour_outcome *self = state;
    const people_input *people = self->given.people;
    if (column < count_carried(people))
        return table_cell(&people->roster.rows, row, carried_column(people, column));

    const colour_problem *problem = &self->given.problem;
    colour_placement at = self->answer.placed[row];
    switch (column - count_carried(people)) {
    case PLAN_ROOM:
        return problem->rooms[at.room].name;
    case PLAN_PLACE:
        return hall_place_name(&self->given.hall, at.place, buffer);
    case PLAN_ROW:
        return number_text(cell_of(problem, at.place).row, buffer);
    case PLAN_COLUMN:
        return number_text(cell_of(problem, at.place).column, buffer);
    default:
        return problem->names[at.colour];
    }
}

static gw_status write_as_text(void *state, budget *limits, writer *out, gw_reason *why) {
    const colour_outcome *self = state;
    return colour_write_text(&self->given, &self->answer, limits, out, why);
}

static gw_status write_as_json(void *state, budget *limits, json_writer *json, gw_reason *why) {
    const colour_outcome *self = state;
    return colour_write_json(&self->given, &self->answer, limits, json, why);
}

static gw_status draw(void *state, picture *drawing, gw_reason *why) {
    const colour_outcome *self = state;
    return colour_draw(&self->given, &self->answer, drawing, why);
}

const view_functions colour_view = {
    .describe = describe,
    .grid = grid_of,
    .name_cells = name_cells,
    .header = header_of,
    .table_cell = cell_in_table,
    .write_text = write_as_text,
    .write_json = write_as_json,
    .draw = draw,
    .person = person_at,
    .clash = clash_at,
    .move = move_at,
};
