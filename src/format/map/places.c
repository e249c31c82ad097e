/* Looking up a map's places. The readers ask too, while they build the map. */
#include <stdlib.h>

#include "base/order.h"
#include "format/map/map.h"

_Static_assert(offsetof(map_place, at) == 0, "places are searched as points");

int map_in_reading_order(const void *one, const void *other) {
    const grid_point *a = one;
    const grid_point *b = other;
    return a->row != b->row ? compare_numbers(a->row, b->row) : compare_numbers(a->column, b->column);
}

const map_place *map_place_at(const map *self, uint32_t row, uint32_t column) {
    if (!self->place_count)
        return NULL;

    grid_point at = {row, column};
    return bsearch(&at, self->places, self->place_count, sizeof *self->places, map_in_reading_order);
}

const map_place *map_place_labelled(const map *self, text_span label) {
    uint32_t number;
    if (!name_index_find(&self->labels, label, &number))
        return NULL;
    return &self->places[self->place_of_label[number]];
}

bool map_place_has_tag(const map_place *place, text_span tag) {
    if (!place)
        return false;

    for (size_t i = 0; i < place->tag_count; i++)
        if (text_spans_same(text_of(place->tags[i]), tag))
            return true;
    return false;
}
