/* The places that a stored plan has given to people, found by their room. */
#ifndef FORMAT_MAP_KEPT_H
#define FORMAT_MAP_KEPT_H

#include "format/text/name_index.h"
#include "grid/grid.h"

typedef struct kept_place {
    const char *room, *label;
    grid_point at;
} kept_place;

typedef struct kept_places {
    kept_place *items;
    size_t count;
} kept_places;

typedef struct kept_index {
    name_index rooms;
    kept_places *by_room; /* numbered as the rooms are */
    bool is_for_one_map;  /* which is then the plan's only room, whatever it is now called */
} kept_index;

gw_status kept_index_make(kept_places all, pool *owner, kept_index *self, gw_reason *why);

kept_places kept_places_in(const kept_index *self, const char *room);

#endif
