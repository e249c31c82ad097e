#include "format/colour/read/placements.h"

#include <stdio.h>

#include "format/colour/read/roster.h"

enum { MOST_ROOMS_NAMED = 10 };

static gw_status read_room(const placement_reader *self, size_t row, uint32_t *room, gw_reason *why) {
    const colour_problem *problem = self->hall->problem;
    const char *name = table_value(self->rows, row, ROSTER_ROOM);
    if (!*name)
        return GW_OK;

    *room = hall_room_named(self->hall, name);
    if (*room != NO_ROOM)
        return GW_OK;

    bool rooms_have_names = *problem->rooms->name != '\0';
    if (!rooms_have_names)
        return GW_OK;

    reason_set_at(why, GW_BAD_INPUT, self->rows->file, table_line(self->rows, row), GW_CODE_ROOM,
                  "there is no room '%.80s'; if the column means something else, add --column room=, or else "
                  "name one of ",
                  name);
    for (uint32_t i = 0; i < MIN(problem->room_count, MOST_ROOMS_NAMED); i++)
        reason_append(why, "%s%.40s", i > 0 ? ", " : "", problem->rooms[i].name);
    return GW_BAD_INPUT;
}

/* A stored plan may have someone in one, from when it was read as one place. */
static bool is_line_of_labels(const colour_hall *hall, const char *name) {
    text_span rest = text_of(name);
    text_span last_word = text_take_word(&rest);
    bool has_several_words = rest.size > 0;
    while (rest.size)
        last_word = text_take_word(&rest);

    for (const map *room = hall->maps; room < hall->maps + hall->problem->room_count; room++)
        if (room->has_spaced_labels && has_several_words && map_place_labelled(room, last_word))
            return true;
    return false;
}

static gw_status read_place(const placement_reader *self, size_t row, colour_placement *found, gw_reason *why) {
    const table *rows = self->rows;
    const char *name = table_value(rows, row, ROSTER_PLACE);
    uint64_t down = 0;
    uint64_t across = 0;
    bool has_position = self->reads_positions && roster_position(rows, row, &down, &across);
    if (!*name && !has_position)
        return GW_OK;

    uint32_t matches = 0;
    bool has_room = found->room != NO_ROOM;
    uint32_t end = has_room ? found->room + 1 : self->hall->problem->room_count;
    for (uint32_t room = has_room ? found->room : 0; room < end; room++) {
        uint32_t at_position = hall_place_at(self->hall, room, down, across);
        uint32_t place = *name ? hall_place_named(self->hall, room, name) : at_position;
        if (place == NO_PLACE)
            continue;

        if (has_position && place != at_position)
            return FAIL_AT(why, GW_BAD_INPUT, rows->file, table_line(rows, row), GW_CODE_PLACE,
                           "%.80s is not at row %" PRIu64 ", column %" PRIu64
                           "; make them agree, or delete the columns 'row' and 'column'",
                           name, down, across);
        found->place = place;
        matches++;
    }
    if (matches == 1)
        return GW_OK;

    if (matches == 0 && self->warnings && is_line_of_labels(self->hall, name)) {
        note(self->warnings, "%s, line %" PRIu64 ": '%.80s' is on the map, but is not one place, so another was given.",
             rows->file, table_line(rows, row), name);
        return GW_OK;
    }

    char position[sizeof "R18446744073709551615C18446744073709551615"];
    snprintf(position, sizeof position, "R%" PRIu64 "C%" PRIu64, down, across);
    const char *fault = matches > 1 ? "in several rooms; say which, in the column 'room'"
                                    : "not on the map; give a label or a position such as R3C4, or clear it";
    return FAIL_AT(why, GW_BAD_INPUT, rows->file, table_line(rows, row), GW_CODE_PLACE, "the place '%.80s' is %s",
                   *name ? name : position, fault);
}

static gw_status read_colour(const placement_reader *self, size_t row, colour_id *colour, gw_reason *why) {
    const char *name = table_value(self->rows, row, ROSTER_COLOUR);
    if (!*name || !self->colours)
        return GW_OK;

    uint32_t number;
    if (name_index_find(&self->colours->names, text_of(name), &number)) {
        *colour = (colour_id)number;
        return GW_OK;
    }

    reason_set_at(why, GW_BAD_INPUT, self->rows->file, table_line(self->rows, row), GW_CODE_COLOURS,
                  "'%.80s' is not a colour", name);
    colours_suggest(self->colours, name, why);
    return GW_BAD_INPUT;
}

gw_status placement_read(const placement_reader *self, size_t row, colour_placement *found, gw_reason *why) {
    *found = NOWHERE;
    TRY(read_room(self, row, &found->room, why));
    TRY(read_place(self, row, found, why));
    return read_colour(self, row, &found->colour, why);
}

gw_status placements_list_kept(const table *rows, pool *owner, kept_places *kept, gw_reason *why) {
    if (!table_has(rows, ROSTER_PLACE))
        return GW_OK;

    size_t capacity = kept->count;
    TRY_GROW(kept->items, capacity, kept->count + rows->row_count, owner, why);
    for (size_t row = 0; row < rows->row_count; row++) {
        uint64_t down, across;
        if (!roster_position(rows, row, &down, &across))
            continue;

        kept->items[kept->count++] = (kept_place){
            .room = table_value(rows, row, ROSTER_ROOM),
            .label = table_value(rows, row, ROSTER_PLACE),
            .at = {(uint32_t)(down - 1), (uint32_t)(across - 1)},
        };
    }
    return GW_OK;
}
