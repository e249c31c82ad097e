/* Amadeus: decks of seats with coordinates, where x runs along the aircraft and y across. A y with no seat is an aisle.
 */
#include "format/seat/vendors.h"

enum { MOST_LENGTH = 1000 };

/* -1 if it is not there. Some systems pass numbers on as text. */
static double number_of(const json_t *value) {
    uint64_t number;
    if (json_is_string(value) && text_whole_number(text_of(json_string_value(value)), &number))
        return (double)number;
    return json_is_number(value) ? json_number_value(value) : -1;
}

/* A seat is free only if it is so for every traveller. Returns the columns with the code of an aisle seat. */
static uint32_t read_state(const json_t *seat, uint32_t bit, cabin_row *row) {
    const json_t *codes = json_object_get(seat, "characteristicsCodes"),
                 *prices = json_object_get(seat, "travelerPricing");
    bool is_free = json_array_size(prices) > 0, is_occupied = false, is_on_aisle = false;
    for (size_t i = 0; i < json_array_size(prices); i++) {
        const char *status = json_text_at(json_array_get(prices, i), "seatAvailabilityStatus");
        is_free &= text_same(status, "AVAILABLE");
        is_occupied |= text_same(status, "OCCUPIED");
    }
    *(is_occupied ? &row->taken : &row->blocked) |= is_free ? 0 : bit;
    for (size_t i = 0; i < json_array_size(codes); i++) {
        const char *code = json_string_value(json_array_get(codes, i));
        int tag = code ? text_choice(text_of(code), "E|L|H|1A|IE|A") : -1; /* in the order of seat_tag */
        is_on_aisle |= tag == TAG_COUNT;
        if (tag >= 0 && tag < TAG_COUNT)
            row->tagged[tag] |= bit;
    }
    return is_on_aisle ? bit : 0;
}

/* Aisles are found for each class, whose blocks may differ from the others'. */
static void find_aisles(vendor_row *rows, size_t length, uint32_t width) {
    for (uint32_t grade = 0; grade < CABIN_MOST_CLASSES; grade++) {
        uint32_t used = 0, on_aisle = 0, aisles = 0;
        for (const vendor_row *one = rows; one < rows + length; one++) {
            used |= row_in_class(&one->row, grade);
            on_aisle |= one->width ? 0 : one->aisles & row_in_class(&one->row, grade);
        }
        uint32_t inside = used ? (UINT32_MAX >> __builtin_clz(used)) & ~((used & -used) - 1) : 0;
        /* A gap with no aisle seat on either side of it is a blocked middle seat, where the codes say which those are.
         */
        for (uint32_t gaps = inside & ~used, gap; gaps; gaps ^= gap) {
            gap = gaps & ~(gaps + (gaps & -gaps));
            aisles |= !on_aisle || (on_aisle & gap >> 1 && on_aisle & gap << 1) ? gap : 0;
        }
        for (vendor_row *one = rows; one < rows + length; one++)
            if (row_in_class(&one->row, grade) && !one->width) {
                one->aisles = (aisles ? aisles : inside & ~used) & ~one->row.seats;
                one->width = width;
            }
    }
}

static gw_status read_deck(cabin_map *map, const json_t *deck, vendor_row *rows, gw_reason *why) {
    const json_t *seats = json_object_get(deck, "seats");
    const json_t *exits = json_object_get(json_object_get(deck, "deckConfiguration"), "exitRowsX");
    size_t length = 0;
    uint32_t width = 0;
    memset(rows, 0, MOST_LENGTH * sizeof *rows);
    for (size_t i = 0; i < json_array_size(seats); i++) {
        const json_t *seat = json_array_get(seats, i), *at = json_object_get(seat, "coordinates");
        double x = number_of(json_object_get(at, "x")), y = number_of(json_object_get(at, "y"));
        if (x < 0 || y < 0 || x >= MOST_LENGTH || y >= CABIN_MOST_WIDTH)
            return FAIL_AT(why, GW_BAD_INPUT, map->file, 0, GW_CODE_CABIN,
                           "the seat '%.40s' has no coordinates, or is past the limit of %d "
                           "rows of %d; pass the response as it came",
                           json_text_at(seat, "number"), MOST_LENGTH, CABIN_MOST_WIDTH);
        vendor_row *row = &rows[(size_t)x];
        TRY(vendor_add_seat(map, row, (uint32_t)y, json_text_at(seat, "number"), json_text_at(seat, "cabin"), why));
        row->aisles |= read_state(seat, 1U << (uint32_t)y, &row->row); /* until find_aisles, the seats beside one */
        length = MAX(length, (size_t)x + 1);
        width = MAX(width, (uint32_t)y + 1);
    }
    find_aisles(rows, length, width);
    TRY(vendor_add_row(map, &(vendor_row){0}, why));
    for (size_t x = 0, is_exit = false; x < length; x++) {
        cabin_row *row = &rows[x].row;
        for (size_t i = 0; i < json_array_size(exits);
             i++) /* an exit with no seats beside it belongs to the row behind */
            is_exit |= number_of(json_array_get(exits, i)) == (double)x;
        row->tagged[TAG_EXIT] = is_exit || row->tagged[TAG_EXIT] ? row->seats : 0;
        is_exit &= !row->seats;
        TRY(vendor_add_row(map, &rows[x], why));
    }
    return GW_OK;
}

gw_status amadeus_read(cabin_map *map, const json_t *seat_map, gw_reason *why) {
    const json_t *decks = json_object_get(seat_map, "decks");
    vendor_row *rows;
    TRY_NEW(rows, MOST_LENGTH, map->owner, why);
    for (size_t i = 0; i < json_array_size(decks); i++)
        if (json_array_size(json_object_get(json_array_get(decks, i), "seats")))
            TRY(read_deck(map, json_array_get(decks, i), rows, why));
    pool_drop(map->owner, rows);
    return GW_OK;
}
