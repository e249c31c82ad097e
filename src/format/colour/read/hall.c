#include "format/colour/read/hall.h"

#include <stdio.h>

#include "base/number.h"
#include "format/colour/read/roster.h"
#include "format/text/listing.h"
#include "format/text/terms.h"

/* NULL if the place has neither a label nor tags. */
static const map_place *details_of(const colour_hall *self, uint32_t place) {
    colour_spot spot = colour_spot_of(self->problem, place);
    return map_place_at(&self->maps[spot.room], spot.row, spot.column);
}

/* A bare grid's cells go by their rows and columns, unless they have labels. */
static const char *name_in_reasons(const void *hall, uint32_t place, char buffer[PLACE_NAME_SIZE]) {
    const colour_hall *self = hall;
    const map_place *details = details_of(self, place);
    bool has_label = details && details->label;
    return has_label || self->problem->people ? hall_place_name(self, place, buffer) : NULL;
}

static gw_status list_tags(const colour_hall *self, pool *owner, name_index *tags, gw_reason *why) {
    for (const map *room = self->maps; room < self->maps + self->problem->room_count; room++)
        for (size_t place = 0; place < room->place_count; place++)
            for (size_t i = 0; i < room->places[place].tag_count; i++) {
                uint32_t number;
                TRY(name_index_add(tags, text_of(room->places[place].tags[i]), owner, &number, why));
            }
    return GW_OK;
}

static gw_status refuse_reservation(const colour_hall *self, const name_index *tags, const char *name, gw_reason *why) {
    listing known = {0};
    for (uint32_t i = 0; i < tags->count; i++)
        listing_add(&known, tags->names[i]);
    for (uint32_t i = 0; i < self->room_names.count; i++)
        if (*self->room_names.names[i])
            listing_add(&known, self->room_names.names[i]);

    reason_set(why, GW_BAD_INPUT, GW_CODE_OPTION, "--reserve has '%.80s', which is neither a tag nor a room; ", name);
    if (known.count > 0)
        reason_append(why, "give one of these to each --reserve: %s", known.text);
    else
        reason_append(why, "tag places on a map, as in 'B12 +left'");
    return GW_BAD_INPUT;
}

static gw_status read_reservations(colour_hall *self, const option_values *options, pool *owner, gw_reason *why) {
    name_index tags = {0};
    TRY(list_tags(self, owner, &tags, why));

    for (size_t i = 0; i < option_count(options, OPTION_RESERVE); i++) {
        const char *typed = option_text(options, OPTION_RESERVE, i);
        text_span name = text_of(typed);
        uint32_t number;
        bool is_room = name_index_find(&self->room_names, name, &number);

        /* A tag may be written as it is on the map. */
        if (!is_room && text_starts_with(name, "+"))
            name = text_after(name, 1);
        if (text_trim(name).size == 0 || (!is_room && !name_index_find(&tags, name, &number)))
            return refuse_reservation(self, &tags, typed, why);
        TRY(name_index_add(&self->reserved, name, owner, &number, why));
    }
    return GW_OK;
}

gw_status hall_open(colour_hall *self, colour_problem *problem, const map *maps, const option_values *options,
                    pool *owner, gw_reason *why) {
    *self = (colour_hall){.problem = problem, .maps = maps};
    problem->hall = self;
    problem->name_place = name_in_reasons;

    for (uint32_t room = 0; room < problem->room_count; room++) {
        uint32_t number;
        TRY(name_index_add(&self->room_names, text_of(problem->rooms[room].name), owner, &number, why));
        assert(number == room);
    }
    return option_given(options, OPTION_RESERVE) ? read_reservations(self, options, owner, why) : GW_OK;
}

uint32_t hall_room_named(const colour_hall *self, const char *name) {
    uint32_t found;
    if (name_index_find(&self->room_names, text_of(name), &found))
        return found;
    if (!text_is_digit(*name))
        return NO_ROOM;

    uint32_t matches = 0;
    for (uint32_t room = 0; room < self->problem->room_count; room++)
        if (text_spans_same(text_as_resaved(text_of(self->problem->rooms[room].name)), text_of(name))) {
            found = room;
            matches++;
        }
    return matches == 1 ? found : NO_ROOM;
}

bool hall_reserves(const colour_hall *self, const char *name) {
    uint32_t number;
    return self->reserved.count > 0 && name_index_find(&self->reserved, text_of(name), &number);
}

static bool is_among(const char *tag, const char *needs) {
    text_span rest = text_of(needs);
    for (text_span need = roster_take_need(&rest); need.size > 0; need = roster_take_need(&rest))
        if (text_spans_same(need, text_of(tag)))
            return true;
    return false;
}

static bool keeps_out(const colour_hall *self, const char *name, const colour_person *person) {
    if (!hall_reserves(self, name) || is_among(name, person->needs))
        return false;
    return person->asked.room == NO_ROOM || !text_same(self->problem->rooms[person->asked.room].name, name);
}

const char *hall_place_reserved_for(const colour_hall *self, uint32_t place, const colour_person *person) {
    if (self->reserved.count == 0)
        return NULL;

    const char *room = self->problem->rooms[colour_spot_of(self->problem, place).room].name;
    if (keeps_out(self, room, person))
        return room;

    const map_place *details = details_of(self, place);
    for (size_t i = 0; details && i < details->tag_count; i++)
        if (keeps_out(self, details->tags[i], person))
            return details->tags[i];
    return NULL;
}

size_t hall_count_spare_tags(const colour_hall *self, uint32_t place, const colour_person *person) {
    const map_place *details = details_of(self, place);
    size_t spare = 0;
    for (size_t i = 0; details && i < details->tag_count; i++)
        spare += !is_among(details->tags[i], person->needs) && !is_among(details->tags[i], person->prefers);
    return spare;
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
