/* What follows a row's seats in a drawing, such as "exit accessible:CD class=business". */
#ifndef FORMAT_SEAT_CABIN_TAGS_H
#define FORMAT_SEAT_CABIN_TAGS_H

#include "format/seat/cabin/map.h"

/* For a row that has its layout and its seats. This also names the seats of a lettered row, even with no tags. */
gw_status tags_read(cabin_map *map, uint64_t line, text_span tags, cabin_row *row, gw_reason *why);

#endif
