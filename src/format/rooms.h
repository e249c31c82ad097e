/* The grids that colour and tile start from: the job's maps or its --size, under --free, --labelled, --all-sheets and
 * --hole; or the grid of its contest input. */
#ifndef FORMAT_ROOMS_H
#define FORMAT_ROOMS_H

#include "format/map/map.h"
#include "format/workspace.h"

typedef struct room_list {
    map *maps; /* at least one; only colour can have more, and their names differ */
    size_t count;
    uint32_t first_printed_row; /* the rows above it are left out of the answer's text */
} room_list;

/* Only a map gives a drawn grid; any other is described, with its holes in reading order. `colours` and `kept`
 * are as in map_options, and NULL and empty for tile. Grids too large for a picture that the job expects are refused.
 */
gw_status rooms_read(workspace *work, const name_index *colours, kept_places kept, room_list *rooms, gw_reason *why);

#endif
