#include "format/seat/vendors.h"

#include "base/number.h"

enum { MOST_JSON_BYTES = 16 << 20 };

gw_status vendor_add_seat(cabin_map *map, vendor_row *self, uint32_t column, const char *name, const char *class_name,
                          gw_reason *why) {
    uint32_t grade;
    if (!*name || strlen(name) >= SEAT_NAME_SIZE || self->names[column])
        return FAIL_AT(why, GW_BAD_INPUT, map->file, 0, GW_CODE_CABIN,
                       "the seat '%.40s' has no short name, or no position of its own; "
                       "pass the response as it came",
                       name);
    TRY(cabin_map_class(map, text_of(class_name), 0, &grade, why));
    cabin_set_class(&self->row, 1U << column, grade);
    self->names[column] = name;
    self->row.seats |= 1U << column;
    return GW_OK;
}

gw_status vendor_add_row(cabin_map *map, const vendor_row *self, gw_reason *why) {
    cabin *plane = map->plane;
    const cabin_layout *layout = plane->row_count ? plane->rows[plane->row_count - 1].layout : NULL;
    char letters[CABIN_MOST_WIDTH + 1] = "";
    cabin_row *row;
    if (!self->row.seats)
        return layout && plane->rows[plane->row_count - 1].seats ? cabin_add_row(plane, layout, map->owner, &row, why)
                                                                 : GW_OK;
    bool is_same = layout && layout->width == self->width && layout->aisles == self->aisles;
    for (uint32_t column = 0; column < self->width; column++) {
        const char *name = self->names[column];
        char last = (char)(name ? name[strlen(name) - 1] : 0);
        letters[column] = (char)(self->aisles >> column & 1   ? '.'
                                 : last >= 'A' && last <= 'Z' ? last
                                 : is_same                    ? layout->letters[column]
                                                              : '_');
    }
    if (!layout || strcmp(layout->letters, letters) != 0)
        TRY(cabin_new_layout(letters, self->width, map->owner, &layout, why));
    TRY(cabin_add_row(plane, layout, map->owner, &row, why));
    *row = self->row;
    row->layout = layout;
    TRY_NEW(row->names, self->width, map->owner, why);
    FOR_EACH_COLUMN(column, row->seats) {
        const char *name = self->names[column];
        uint64_t number;
        if (!(row->names[column] = pool_text(map->owner, name, strlen(name))))
            return pool_failure(map->owner, why);
        row->number = take_number(&name, &number) ? (uint32_t)number : row->number;
    }
    return cabin_map_index_row(map, 0, why);
}

static gw_status read_segment(cabin_map *map, const json_t *whole, uint64_t segment, gw_reason *why) {
    const json_t *data = json_object_get(whole, "data") ? json_object_get(whole, "data") : whole;
    size_t count = json_is_array(data) ? json_array_size(data) : 1;
    if (segment > count && count)
        return FAIL_AT(why, GW_BAD_INPUT, map->file, 0, GW_CODE_SEGMENT,
                       "--segment is %" PRIu64 ", but there %s only %zu; lower it", segment, count == 1 ? "is" : "are",
                       count);
    const json_t *seat_map = json_is_array(data) ? json_array_get(data, (size_t)segment - 1) : data;
    bool is_duffel = json_is_array(json_object_get(seat_map, "cabins"));
    if (!is_duffel && !json_is_array(json_object_get(seat_map, "decks")))
        return FAIL_AT(why, GW_BAD_INPUT, map->file, 0, GW_CODE_CABIN,
                       "this JSON has no seat map, with Duffel's 'cabins' or Amadeus's "
                       "'decks'; pass the seat-map response as it came");
    note(map->summary, "%s: read as a seat map from %s, segment %" PRIu64 " of %zu.", map->file,
         is_duffel ? "Duffel" : "Amadeus", segment, count);
    return (is_duffel ? duffel_read : amadeus_read)(map, seat_map, why);
}

gw_status cabin_map_read_json(cabin_map *map, text_span text, uint64_t segment, gw_reason *why) {
    json_error_t error;
    if (text.size > MOST_JSON_BYTES)
        return FAIL_AT(why, GW_BAD_INPUT, map->file, 0, GW_CODE_LIMIT,
                       "this JSON is past the limit of %d MiB; pass one response", MOST_JSON_BYTES >> 20);
    json_t *whole = json_loadb(text.bytes, text.size, JSON_DECODE_INT_AS_REAL, &error);
    if (!whole)
        return json_error_code(&error) == json_error_out_of_memory
                   ? FAIL_NO_MEMORY(why)
                   : FAIL_AT(why, GW_BAD_INPUT, map->file, (uint64_t)MAX(error.line, 0), GW_CODE_JSON,
                             "this is not whole JSON (%s); save the response again", error.text);
    gw_status status = read_segment(map, whole, segment, why);
    json_decref(whole);
    return status;
}
