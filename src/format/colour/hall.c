#include "format/colour/hall.h"

#include <stdio.h>

#include "base/number.h"
#include "format/colour/roster.h"

/* NULL if the place has neither a label nor tags. */
static const map_place *details_of(const colour_hall *self, uint32_t place) {
    colour_spot spot = colour_spot_of(self->problem, place);
    return map_place_at(&self->maps[spot.room], spot.row, spot.column);
}

bool hall_place_is_tagged(const colour_hall *self, uint32_t place) {
    const map_place *details = details_of(self, place);
    return details && details->tag_count > 0;
}

bool hall_place_meets(const colour_hall *self, uint32_t place, const char *needs) {
    text_span rest = text_of(needs);
    for (text_span need = roster_take_need(&rest); need.size > 0; need = roster_take_need(&rest))
        if (!map_place_has_tag(details_of(self, place), need))
            return false;
    return true;
}

const char *hall_place_name(const colour_hall *self, uint32_t place, char buffer[PLACE_NAME_SIZE]) {
    const map_place *details = details_of(self, place);
    if (details && details->label)
        return details->label;

    colour_spot spot = colour_spot_of(self->problem, place);
    snprintf(buffer, PLACE_NAME_SIZE, "R%" PRIu32 "C%" PRIu32, spot.row + 1, spot.column + 1);
    return buffer;
}

uint32_t hall_place_at(const colour_hall *self, uint32_t room, uint64_t row, uint64_t column) {
    const colour_room *inside = &self->problem->rooms[room];
    if (row < 1 || row > inside->height || column < 1 || column > inside->width)
        return NO_PLACE;

    uint32_t place = colour_place_at(inside, (uint32_t)row - 1, (uint32_t)column - 1);
    return colour_given_at(self->problem, place) == COLOUR_NO_CELL ? NO_PLACE : place;
}

static bool parse_position(const char *name, uint64_t *row, uint64_t *column) {
    if (*name != 'R' && *name != 'r')
        return false;

    const char *rest = name + 1;
    return take_number(&rest, row) && (*rest == 'C' || *rest == 'c') && parse_number(rest + 1, column);
}

uint32_t hall_place_named(const colour_hall *self, uint32_t room, const char *name) {
    const map_place *labelled = map_place_labelled(&self->maps[room], text_of(name));
    if (labelled)
        return hall_place_at(self, room, labelled->at.row + 1, labelled->at.column + 1);

    uint64_t row, column;
    return parse_position(name, &row, &column) ? hall_place_at(self, room, row, column) : NO_PLACE;
}
