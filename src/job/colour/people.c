/* What a roster says about rooms, places and colours, and which of its columns are shown. */
#include "base/number.h"
#include "job/colour/state.h"

const map_place *colour_place_details(const colour_state *self, uint32_t place) {
    colour_spot spot = colour_spot_of(&self->problem, place);
    return map_place_at(&self->maps[spot.room], spot.row, spot.column);
}

const char *colour_place_name(const colour_state *self, uint32_t place, char room[32]) {
    const map_place *details = colour_place_details(self, place);
    colour_spot spot = colour_spot_of(&self->problem, place);
    snprintf(room, 32, "R%" PRIu32 "C%" PRIu32, spot.row + 1, spot.column + 1);
    return details && details->label ? details->label : room;
}

bool colour_place_meets(const colour_state *self, uint32_t place, const char *needs) {
    text_span rest = text_of(needs);
    for (text_span need; (need = roster_take_need(&rest)).size;)
        if (!map_place_has_tag(colour_place_details(self, place), need))
            return false;
    return true;
}

static uint32_t place_at(const colour_state *self, uint32_t index, uint64_t row, uint64_t column) {
    const colour_room *room = &self->problem.rooms[index];
    if (row >= room->height || column >= room->width)
        return NO_PLACE;
    uint32_t place = room->first + (uint32_t)(row * room->width + column);
    return self->given[place] == COLOUR_NO_CELL ? NO_PLACE : place;
}

static uint32_t place_named(const colour_state *self, uint32_t room, const char *name) {
    const map_place *labelled = map_place_labelled(&self->maps[room], text_of(name));
    const char *rest = name + 1;
    uint64_t row, column;
    if (labelled)
        return place_at(self, room, labelled->at.row, labelled->at.column);
    bool is_position =
        (*name | 0x20) == 'r' && take_number(&rest, &row) && (*rest | 0x20) == 'c' && parse_number(rest + 1, &column);
    return is_position ? place_at(self, room, row - 1, column - 1) : NO_PLACE;
}

static gw_status read_room(const colour_state *self, const table *rows, size_t row, uint32_t *room, gw_reason *why) {
    const colour_problem *problem = &self->problem;
    const char *name = table_value(rows, row, ROSTER_ROOM);
    *room = NO_ROOM;
    for (uint32_t i = 0; i < problem->room_count && *name; i++)
        *room = text_same(name, problem->rooms[i].name) ? i : *room;
    if (!*name || *room != NO_ROOM || !*problem->rooms->name)
        return GW_OK;
    reason_set_at(why, GW_BAD_INPUT, rows->file, table_line(rows, row), GW_CODE_ROOM,
                  "there is no room '%.80s'; clear the cell, rename its column, or name one of ", name);
    for (uint32_t i = 0; i < MIN(problem->room_count, 10); i++)
        reason_append(why, "%s%.40s", i ? ", " : "", problem->rooms[i].name);
    return GW_BAD_INPUT;
}

/* With `by_position`, the row and the column serve where there is no place. */
gw_status colour_placement_read(const colour_state *self, const table *rows, size_t row, bool by_position,
                                placement *found, gw_reason *why) {
    const char *name = table_value(rows, row, ROSTER_PLACE), *colour = table_value(rows, row, ROSTER_COLOUR);
    uint64_t down = 0, across = 0;
    uint32_t matches = 0, number;
    *found = (placement){NO_ROOM, NO_PLACE, COLOUR_SOME};
    TRY(read_room(self, rows, row, &found->room, why));
    by_position = by_position && text_whole_number(text_of(table_value(rows, row, ROSTER_ROW)), &down) &&
                  text_whole_number(text_of(table_value(rows, row, ROSTER_COLUMN)), &across);
    for (uint32_t room = 0; room < self->problem.room_count && (*name || by_position); room++) {
        uint32_t place = *name ? place_named(self, room, name) : place_at(self, room, down - 1, across - 1);
        if (place == NO_PLACE || (found->room != NO_ROOM && found->room != room))
            continue;
        if (by_position && place != place_at(self, room, down - 1, across - 1))
            return FAIL_AT(why, GW_BAD_INPUT, rows->file, table_line(rows, row), GW_CODE_PLACE,
                           "%.80s is not at row %" PRIu64 ", column %" PRIu64 "; make them agree", name, down, across);
        found->place = place;
        matches++;
    }
    if ((*name || by_position) && matches != 1)
        return FAIL_AT(why, GW_BAD_INPUT, rows->file, table_line(rows, row), GW_CODE_PLACE, "the place '%.80s' is %s",
                       name,
                       matches ? "in several rooms; say which, in the column 'room'"
                               : "not on the map; give a label or a position such as R3C4, or clear it");
    if (!*colour || (self->group_column != TABLE_ABSENT && rows == &self->people->rows))
        return GW_OK;
    if (name_index_find(&self->colours.names, text_of(colour), &number)) {
        found->colour = (colour_id)number;
        return GW_OK;
    }
    reason_set_at(why, GW_BAD_INPUT, rows->file, table_line(rows, row), GW_CODE_COLOURS, "'%.80s' is not a colour",
                  colour);
    colours_suggest(&self->colours, colour, why);
    return GW_BAD_INPUT;
}

/* Only what belongs on a door: a gradebook's other columns stay out unless they are asked for. */
static gw_status choose_columns(gw_result *result, colour_state *self, gw_reason *why) {
    table *rows = &self->people->rows;
    const char *keep = option_text(&result->job->options, OPTION_KEEP, 0);
    size_t column;
    for (text_span rest = text_of(keep ? keep : ""); text_trim(rest).size;)
        TRY(table_find(rows, "--keep", text_trim(text_take_until(&rest, ',')), &column, why));
    TRY_NEW(self->shown_columns, rows->column_count, &result->memory, why);
    for (column = 0; column < rows->column_count; column++) {
        size_t known = rows->columns[column].known;
        if (rows->columns[column].used && (known == TABLE_ABSENT || known < ROSTER_ROOM))
            self->shown_columns[self->shown_count++] = column;
    }
    table_note_columns(rows, "left out", &result->summary);
    return GW_OK;
}

gw_status colour_people_read(gw_result *result, gw_reason *why) {
    colour_state *self = result->state;
    const table *rows = &self->people->rows;
    TRY(choose_columns(result, self, why));
    TRY_NEW(self->asked, rows->row_count, &result->memory, why);
    TRY_NEW(self->placed, rows->row_count, &result->memory, why);
    for (size_t row = 0; row < rows->row_count; row++) {
        uint32_t group;
        TRY(colour_placement_read(self, rows, row, false, &self->asked[row], why));
        self->has_kept_people |= self->asked[row].place != NO_PLACE || self->asked[row].colour != COLOUR_SOME;
        if (name_index_find(&self->colours.names, text_of(table_cell(rows, row, self->group_column)), &group))
            self->asked[row].colour = (colour_id)group;
        self->placed[row] = (placement){NO_ROOM, NO_PLACE, COLOUR_SOME};
    }
    self->problem.filled = (uint32_t)rows->row_count;
    if (rows->row_count > self->problem.cells)
        return FAIL(why, GW_IMPOSSIBLE, GW_CODE_PLACES,
                    "there are %zu people, but only %" PRIu32 " places; add a room, with at least %zu", rows->row_count,
                    self->problem.cells, rows->row_count - self->problem.cells);
    return colour_people_pin(result, why);
}
