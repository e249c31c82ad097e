/* The two readers that cabin_map_read chooses between. Each adds rows to the map's cabin. */
#ifndef FORMAT_SEAT_CABIN_READERS_H
#define FORMAT_SEAT_CABIN_READERS_H

#include "format/seat/cabin/map.h"

gw_status cabin_map_read_drawing(cabin_map *map, text_span text, gw_reason *why);

/* `segment` counts from 1. */
gw_status cabin_map_read_json(cabin_map *map, text_span text, uint64_t segment, gw_reason *why);

#endif
