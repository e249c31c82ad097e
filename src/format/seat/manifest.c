#include "format/seat/manifest.h"

#include "format/seat/words.h"

typedef struct manifest_columns {
    size_t seat, reason, count;
} manifest_columns;

static size_t own_or_added(const table *rows, size_t role, size_t *count) {
    if (rows && table_has(rows, role))
        return rows->column_of[role];
    return (*count)++;
}

static manifest_columns columns_of(const seat_input *given) {
    const table *rows = given->list ? &given->list->rows : NULL;
    manifest_columns columns = {.count = rows ? rows->column_count : 1};
    columns.seat = own_or_added(rows, COLUMN_SEAT, &columns.count);
    columns.reason = own_or_added(rows, COLUMN_REASON, &columns.count);
    return columns;
}

size_t manifest_width(const seat_input *given) {
    return columns_of(given).count;
}

const char *manifest_header(const seat_input *given, size_t column) {
    manifest_columns columns = columns_of(given);
    if (column == columns.seat)
        return "seat";
    if (column == columns.reason)
        return "reason";
    return given->list ? given->list->rows.columns[column].header : "name";
}

const char *manifest_cell(const seat_input *given, traveller one, size_t column, char buffer[VIEW_TEXT_SIZE]) {
    manifest_columns columns = columns_of(given);
    if (column == columns.seat)
        return cabin_seat_name(&given->trip.cabin, one.member->seat, buffer);
    if (column == columns.reason)
        return seat_reason(&given->trip, one, buffer);
    if (given->list)
        return table_cell(&given->list->rows, one.member->row, column);
    return seat_passenger_name(one.member, buffer);
}
