/* Which way a room faces. */
#ifndef FORMAT_COLOUR_WRITE_FRONT_H
#define FORMAT_COLOUR_WRITE_FRONT_H

#include "draw/picture.h"
#include "format/map/map.h"

/* Is it "Front", "Board", "Stage" or the like? */
bool caption_is_front(const map_caption *caption);

/* The side that such a caption is on, or the one across from a "Back". Failing both, the top. */
front_side front_of_room(const map *room);

#endif
