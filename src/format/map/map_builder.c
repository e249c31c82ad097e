#include "format/map/map_builder.h"

gw_status map_start(map_builder *builder, size_t height, size_t width, gw_reason *why) {
    if (height > GRID_MOST_SIDE || width > GRID_MOST_SIDE || (uint64_t)height * width > GRID_MOST_DRAWN_CELLS)
        return FAIL_AT(why, GW_BAD_INPUT, builder->made->file, 0, GW_CODE_LIMIT,
                       "%zu rows of up to %zu cells is past the limit of %d cells, or of %d a side; split the map",
                       height, width, GRID_MOST_DRAWN_CELLS, GRID_MOST_SIDE);

    grid *drawn = &builder->made->grid;
    *drawn = (grid){.height = (uint32_t)height, .width = (uint32_t)width};
    TRY_NEW(drawn->marks, height * width, builder->owner, why);
    return GW_OK;
}

gw_status map_add_pin(map_builder *builder, text_span name, grid_point at, uint64_t line, gw_reason *why) {
    map *made = builder->made;
    uint32_t count_before = made->pin_names.count;
    uint32_t number;
    TRY(name_index_add(&made->pin_names, name, builder->owner, &number, why));
    if (number == MAP_MOST_PINS)
        return FAIL_AT(why, GW_BAD_INPUT, made->file, line, GW_CODE_LIMIT,
                       "this is past the limit of %d different names; if they label the cells, add --labelled",
                       MAP_MOST_PINS);

    bool is_new = number == count_before;
    if (is_new) {
        TRY_GROW(made->pins, builder->pin_capacity, number + 1, builder->owner, why);
        made->pins[number] = (map_pin){.at = at, .line = line};
    }

    *map_mark_at(builder, at) = (grid_mark)(GRID_PIN + number);
    return GW_OK;
}

static gw_status add_tags(map_place *place, text_span tags, pool *owner, gw_reason *why) {
    size_t capacity = 0;
    while (tags.size) {
        text_span tag = text_trim(text_take_until(&tags, '+'));
        if (!tag.size)
            continue;

        TRY_GROW(place->tags, capacity, place->tag_count + 1, owner, why);
        const char *copy = pool_text(owner, tag.bytes, tag.size);
        if (!copy)
            return pool_failure(owner, why);
        place->tags[place->tag_count++] = copy;
    }
    return GW_OK;
}

gw_status map_add_place(map_builder *builder, grid_point at, text_span tags, gw_reason *why) {
    map *made = builder->made;
    if (made->place_count == MAP_MOST_LABELLED_CELLS)
        return FAIL_AT(why, GW_BAD_INPUT, made->file, at.row + 1, GW_CODE_LIMIT,
                       "this is past the limit of %d labelled cells; split the map", MAP_MOST_LABELLED_CELLS);

    TRY_GROW(made->places, builder->place_capacity, made->place_count + 1, builder->owner, why);
    map_place *place = &made->places[made->place_count++];
    *place = (map_place){.at = at};
    return add_tags(place, tags, builder->owner, why);
}

gw_status map_add_label(map_builder *builder, text_span label, uint64_t line, gw_reason *why) {
    map *made = builder->made;
    assert(made->place_count > 0);
    map_place *place = &made->places[made->place_count - 1];

    uint32_t count_before = made->labels.count;
    uint32_t number;
    TRY(name_index_add(&made->labels, label, builder->owner, &number, why));

    bool is_taken = number < count_before;
    if (is_taken) {
        grid_point other = made->places[made->place_of_label[number]].at;
        return FAIL_AT(why, GW_BAD_INPUT, made->file, line, GW_CODE_LABEL,
                       "'%.*s' in column %" PRIu32 " is also at row %" PRIu32 ", column %" PRIu32
                       "; give each cell a label of its own, or end a caption with a colon",
                       SPAN_SHOWN(label), place->at.column + 1, other.row + 1, other.column + 1);
    }

    TRY_GROW(made->place_of_label, builder->label_capacity, number + 1, builder->owner, why);
    made->place_of_label[number] = (uint32_t)made->place_count - 1;
    place->label = made->labels.names[number];
    return GW_OK;
}

gw_status map_add_caption(map_builder *builder, map_caption caption, gw_reason *why) {
    map *made = builder->made;
    TRY_GROW(made->captions, builder->caption_capacity, made->caption_count + 1, builder->owner, why);
    made->captions[made->caption_count++] = caption;
    return GW_OK;
}

gw_status map_add_broken_seat(map_builder *builder, grid_point at, gw_reason *why) {
    map *made = builder->made;
    TRY_GROW(made->broken, builder->broken_capacity, made->broken_count + 1, builder->owner, why);
    made->broken[made->broken_count++] = at;
    return GW_OK;
}
