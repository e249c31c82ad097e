/* Duffel: cabins of rows of sections, which are the blocks. An exit is an element of its own, ahead of its seats. */
#include "format/seat/vendors.h"

static const json_t *elements_of(const json_t *row, size_t section) {
    return json_object_get(json_array_get(json_object_get(row, "sections"), section), "elements");
}

static bool mentions(const char *text, const char *words) {
    return strcasestr(text, words) != NULL;
}

/* Restrictions come only as sentences for the passenger, so they are read on the safe side. */
static void tag_by_words(const char *words, uint32_t bit, cabin_row *row) {
    row->tagged[TAG_EXIT] |= mentions(words, "exit") ? bit : 0;
    row->tagged[TAG_LEGROOM] |=
        mentions(words, "legroom") || mentions(words, "leg room") || mentions(words, "leg space") ? bit : 0;
    bool bars = mentions(words, "not ") || mentions(words, "no ");
    row->tagged[TAG_NO_CHILD] |= mentions(words, "be an adult") || (bars && mentions(words, "child")) ? bit : 0;
    row->tagged[TAG_NO_INFANT] |= bars && mentions(words, "infant") ? bit : 0;
}

static gw_status read_element(cabin_map *map, const json_t *element, const char *class_name, uint32_t column,
                              vendor_row *out, gw_reason *why) {
    const json_t *disclosures = json_object_get(element, "disclosures");
    if (strcmp(json_text_at(element, "type"), "seat") != 0 || !*json_text_at(element, "designator"))
        return GW_OK;
    TRY(vendor_add_seat(map, out, column, json_text_at(element, "designator"), class_name, why));
    out->row.taken |= (uint32_t)!json_array_size(json_object_get(element, "available_services")) << column;
    tag_by_words(json_text_at(element, "name"), 1U << column, &out->row);
    for (size_t i = 0; i < json_array_size(disclosures); i++)
        if (json_is_string(json_array_get(disclosures, i)))
            tag_by_words(json_string_value(json_array_get(disclosures, i)), 1U << column, &out->row);
    return GW_OK;
}

/* `*is_behind_exit` lasts until a row that has seats, or places for them. */
static gw_status read_row(cabin_map *map, const json_t *row, const char *class_name, bool *is_behind_exit,
                          gw_reason *why) {
    vendor_row out = {0};
    bool has_exit = false, has_places = false;
    for (size_t section = 0; section < json_array_size(json_object_get(row, "sections")); section++) {
        const json_t *elements = elements_of(row, section);
        size_t count = json_array_size(elements);
        if (out.width + MAX(count, 1) + 1 > CABIN_MOST_WIDTH)
            return FAIL_TOO_WIDE(why, map);
        if (section)
            out.aisles |= 1U << out.width++;
        for (size_t i = 0; i < count; i++) {
            const char *type = json_text_at(json_array_get(elements, i), "type");
            has_exit |= strcmp(type, "exit_row") == 0;
            has_places |= strstr(type, "seat") != NULL;
            TRY(read_element(map, json_array_get(elements, i), class_name, out.width++, &out, why));
        }
        out.width += !count;
    }
    out.row.tagged[TAG_EXIT] |= *is_behind_exit || has_exit ? out.row.seats : 0;
    *is_behind_exit = has_exit || (*is_behind_exit && !has_places);
    return vendor_add_row(map, &out, why);
}

gw_status duffel_read(cabin_map *map, const json_t *seat_map, gw_reason *why) {
    const json_t *cabins = json_object_get(seat_map, "cabins");
    bool is_behind_exit = false;
    for (size_t i = 0; i < json_array_size(cabins); i++) {
        const json_t *part = json_array_get(cabins, i), *rows = json_object_get(part, "rows");
        is_behind_exit = is_behind_exit && json_equal(json_object_get(part, "deck"),
                                                      json_object_get(json_array_get(cabins, i - 1), "deck"));
        TRY(vendor_add_row(map, &(vendor_row){0}, why));
        for (size_t row = 0; row < json_array_size(rows); row++)
            TRY(read_row(map, json_array_get(rows, row), json_text_at(part, "cabin_class"), &is_behind_exit, why));
    }
    return GW_OK;
}
