/* Sharing out the rooms among the groups, by numbers alone. */
#ifndef COLOUR_PEOPLE_SHARING_H
#define COLOUR_PEOPLE_SHARING_H

#include "colour/people/seater.h"

typedef struct sharing {
    uint32_t *counts; /* of each colour, room after room */
    uint32_t *left;   /* of each colour: those who have no room yet */
    uint32_t *taken;  /* of each room's seats */
    int64_t parts;    /* the counts that are not 0; and in the end, those that parties will add */
    uint32_t served;  /* a guess at how many will get the tags that they are after */
} sharing;

/* Its memory is the seater's, for this turn. */
typedef struct sharer {
    seater *seater;
    uint32_t rooms, colours;
    colour_problem open; /* without the reserved places that nobody needs */

    /* Of each room. */
    uint32_t *seats;
    uint32_t *holds; /* of one group */
    uint32_t *tagged;

    uint32_t *keen, *keen_left; /* of each colour: those who are after a tag, in any room */
    sharing given, tried, best;
} sharer;

gw_status sharer_open(sharer *self, seater *seats, gw_reason *why);

/* No plan has fewer parts. */
gw_status sharer_find_floor(const sharer *self, int64_t *floor, gw_reason *why);

/* Finds a `best` with at most so many parts, if it can. Each call may find another. */
gw_status sharer_share_out(sharer *self, int64_t most_parts, bool *is_found, gw_reason *why);

/* From now on the room is taken to hold a little less than `best` gave it. */
void sharer_shrink(sharer *self, uint32_t room);

#endif
