/* Filling in a map, for the readers of maps and of answers. */
#ifndef FORMAT_MAP_MAP_BUILDER_H
#define FORMAT_MAP_MAP_BUILDER_H

#include "format/map/map.h"

typedef struct map_builder {
    map *made;
    const map_options *options; /* NULL for an answer */
    const read_context *context;
    pool *owner; /* the context's */
    size_t pin_capacity, place_capacity, label_capacity, caption_capacity, broken_capacity;
} map_builder;

/* Sizes the grid, with no cells yet, or refuses one past the limits. */
gw_status map_start(map_builder *builder, size_t height, size_t width, gw_reason *why);

/* Every cell of a map matters, so this refuses any formula with no saved value. */
static inline gw_status map_require_computed(const sheet *cells, gw_reason *why) {
    return cells->uncomputed_count ? sheet_refuse_uncomputed(cells, cells->uncomputed[0], why) : GW_OK;
}

static inline grid_mark *map_mark_at(const map_builder *builder, grid_point at) {
    const grid *drawn = &builder->made->grid;
    assert(at.row < drawn->height && at.column < drawn->width);
    return &drawn->marks[(size_t)at.row * drawn->width + at.column];
}

/* Marks the cell as already decided, with the pin of this name. */
gw_status map_add_pin(map_builder *builder, text_span name, grid_point at, uint64_t line, gw_reason *why);

/* Places must be added in reading order. `tags` has a + between each two. */
gw_status map_add_place(map_builder *builder, grid_point at, text_span tags, gw_reason *why);

/* Labels the place that was added last, or refuses a label that another has. */
gw_status map_add_label(map_builder *builder, text_span label, uint64_t line, gw_reason *why);

/* Its text is not copied. */
gw_status map_add_caption(map_builder *builder, map_caption caption, gw_reason *why);

gw_status map_add_broken_seat(map_builder *builder, grid_point at, gw_reason *why);

#endif
