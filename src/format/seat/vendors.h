/* The seat maps of Duffel and Amadeus. Each reader turns a row into one of these, column by column. */
#ifndef FORMAT_SEAT_VENDORS_H
#define FORMAT_SEAT_VENDORS_H

#include <jansson.h>

#include "format/seat/cabin_map.h"

typedef struct vendor_row {
    cabin_row row;
    const char *names[CABIN_MOST_WIDTH];
    uint32_t width, aisles;
} vendor_row;

/* Puts a seat in a column, which is less than CABIN_MOST_WIDTH. */
gw_status vendor_add_seat(cabin_map *map, vendor_row *self, uint32_t column, const char *name, const char *class_name,
                          gw_reason *why);

/* A row with no seats becomes a cross aisle. */
gw_status vendor_add_row(cabin_map *map, const vendor_row *self, gw_reason *why);

gw_status duffel_read(cabin_map *map, const json_t *seat_map, gw_reason *why);
gw_status amadeus_read(cabin_map *map, const json_t *seat_map, gw_reason *why);

/* "" if there is none. */
static inline const char *json_text_at(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

#define FAIL_TOO_WIDE(why, map)                                                                                        \
    FAIL_AT(why, GW_BAD_INPUT, (map)->file, 0, GW_CODE_LIMIT,                                                          \
            "a row is past the limit of %d columns; is it a seat map?", CABIN_MOST_WIDTH)

#endif
