/* A colouring's places as its maps name and tag them. */
#ifndef FORMAT_COLOUR_HALL_H
#define FORMAT_COLOUR_HALL_H

#include "colour/answer.h"
#include "format/map/map.h"

enum { PLACE_NAME_SIZE = 32 };

typedef struct colour_hall {
    const colour_problem *problem;
    const map *maps; /* one for each room */
} colour_hall;

bool hall_place_is_tagged(const colour_hall *self, uint32_t place);

/* Has the place a tag for each of the needs in a roster's cell? */
bool hall_place_meets(const colour_hall *self, uint32_t place, const char *needs);

/* Its label, or else its position, such as R3C4. */
const char *hall_place_name(const colour_hall *self, uint32_t place, char buffer[PLACE_NAME_SIZE]);

/* The way back: by either of those names, or by a row and a column from 1. NO_PLACE if the room has no such cell. */
uint32_t hall_place_named(const colour_hall *self, uint32_t room, const char *name);
uint32_t hall_place_at(const colour_hall *self, uint32_t room, uint64_t row, uint64_t column);

#endif
