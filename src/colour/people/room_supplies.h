/* What a plan needs of the rooms that it uses, between them: so many places, so many left-handed ones, space for so
 * many of the largest group, and so on. Rooms that supply less than any of these cannot hold it. */
#ifndef COLOUR_PEOPLE_ROOM_SUPPLIES_H
#define COLOUR_PEOPLE_ROOM_SUPPLIES_H

#include "colour/people.h"

enum { MOST_SUPPLIES = 48 };

typedef struct supplying_room {
    uint32_t room, supply;
} supplying_room;

typedef struct room_supply {
    uint32_t needed;
    uint32_t *of_room;
    supplying_room *ranking; /* from that with most to that with least */
} room_supply;

typedef struct room_supplies {
    room_supply items[MOST_SUPPLIES];
    uint32_t count;
} room_supplies;

/* For plans in which at most `most_moves` people move. */
gw_status room_supplies_find(const colour_problem *problem, uint32_t most_moves, pool *owner, room_supplies *found,
                             gw_reason *why);

#endif
