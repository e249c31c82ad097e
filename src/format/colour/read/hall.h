/* A colouring's places as its maps name and tag them. */
#ifndef FORMAT_COLOUR_READ_HALL_H
#define FORMAT_COLOUR_READ_HALL_H

#include "colour/people.h"
#include "format/map/map.h"
#include "options/values.h"

enum { PLACE_NAME_SIZE = COLOUR_NAME_SIZE };

typedef struct colour_hall {
    const colour_problem *problem;
    const map *maps; /* one for each room */
    name_index room_names;
    name_index reserved; /* tags and rooms */
} colour_hall;

/* The problem has its rooms. It gains the hall, by which its reasons name places, so the hall must stay in place. */
gw_status hall_open(colour_hall *self, colour_problem *problem, const map *maps, const option_values *options,
                    pool *owner, gw_reason *why);

/* By its name, or by what a spreadsheet makes of that. NO_ROOM if there is no one such room. */
uint32_t hall_room_named(const colour_hall *self, const char *name);

/* Is this tag or room reserved? */
bool hall_reserves(const colour_hall *self, const char *name);

/* A reserved tag or room of the place's, which the person does not need and is not given. NULL if there is none. */
const char *hall_place_reserved_for(const colour_hall *self, uint32_t place, const colour_person *person);

/* How many of the place's tags does the person neither need nor prefer? */
size_t hall_count_spare_tags(const colour_hall *self, uint32_t place, const colour_person *person);

/* Has the place a tag for each of the needs in a roster's cell? */
bool hall_place_meets(const colour_hall *self, uint32_t place, const char *needs);

/* Its label, or else its position, such as R3C4. */
const char *hall_place_name(const colour_hall *self, uint32_t place, char buffer[PLACE_NAME_SIZE]);

/* The way back: by either of those names, or by a row and a column from 1. NO_PLACE if the room has no such cell. */
uint32_t hall_place_named(const colour_hall *self, uint32_t room, const char *name);
uint32_t hall_place_at(const colour_hall *self, uint32_t room, uint64_t row, uint64_t column);

#endif
