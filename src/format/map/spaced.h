/* Labels that were typed with spaces between them, as in "A1 A2   A3 A4". */
#ifndef FORMAT_MAP_SPACED_H
#define FORMAT_MAP_SPACED_H

#include "format/map/map_builder.h"

/* Gives each such label a cell of its own in `cells`, which were read from the file. */
gw_status spaced_split(map_builder *builder, const input *file, sheet *cells, gw_reason *why);

#endif
