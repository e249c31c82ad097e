/* Shared by the readers of maps and of answers. */
#ifndef FORMAT_MAP_MAP_BUILDER_H
#define FORMAT_MAP_MAP_BUILDER_H

#include "format/map/map.h"

typedef struct map_builder {
    map *made;
    const map_options *options;
    pool *owner;
    size_t pin_capacity, place_capacity, label_capacity, caption_capacity, broken_capacity;
} map_builder;

/* Sizes the grid, with no cells yet, or refuses one past the limits. */
gw_status map_start(map_builder *builder, size_t height, size_t width, gw_reason *why);

/* The mark of the pin with this name. */
gw_status map_pin_mark(map_builder *builder, text_span name, grid_point at, uint64_t line, grid_mark *mark,
                       gw_reason *why);

gw_status map_read_text(map_builder *builder, text_span text, notes *summary, gw_reason *why);
gw_status map_read_sheet(map_builder *builder, const sheet *cells, notes *summary, gw_reason *why);

/* The rows up to the last that is not empty, and the characters in the longest. */
void map_measure_text(text_span text, size_t *height, size_t *width);

#endif
