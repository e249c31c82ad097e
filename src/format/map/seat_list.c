#include "format/map/seat_list.h"

#include "format/map/label.h"
#include "format/text/terms.h"

#define A_LIST                                                                                                         \
    "this is a list of seats, which does not say who sits next to whom; draw the room for --labelled instead, "        \
    "with a row of the file for each row of places, such as A1,A2,A3"

static const char seat_headers[] =
    "seat|seats|seat no|seat number|seat id|seat label|seat name|seat code|desk|desks|desk no|desk number|desk id|"
    "desk label|place|places|label|Platz|Sitz|Sitzplatz|Platznummer|siège|asiento|puesto|posto";

static const char position_headers[] = "row|row no|row number|column|col|column no|column number|Reihe|Spalte|rang|"
                                       "colonne|fila|columna";

enum { MOST_TITLE_ROWS = 5, LEAST_LISTED = 2, LEAST_LONG_COLUMN = 5 };

/* A header names one column as the seats', or two as their positions. */
static bool is_header(const sheet *cells, size_t row) {
    size_t seats = 0;
    size_t positions = 0;
    for (size_t column = 0; column < cells->rows[row].width; column++) {
        text_span text = text_of(sheet_cell(cells, row, column));
        if (text_has_digit(text))
            return false;
        seats += text_is_among(text, seat_headers);
        positions += text_is_among(text, position_headers);
    }
    return seats == 1 || positions == 2;
}

bool row_heads_a_list(const sheet *cells, size_t header) {
    size_t listed = 0;
    for (size_t row = header + 1; row < cells->height; row++) {
        listed += cells->rows[row].width > 0;
        for (size_t column = 0; column < cells->rows[row].width; column++)
            if (*sheet_cell(cells, row, column) && !*sheet_cell(cells, header, column))
                return false;
    }
    return listed >= LEAST_LISTED;
}

static size_t most_numbers_in_a_row(const sheet *cells) {
    size_t most = 0;
    for (size_t row = 0; row < cells->height; row++) {
        size_t count = 0;
        for (size_t column = 0; column < cells->rows[row].width; column++)
            count += text_has_digit(text_of(sheet_cell(cells, row, column)));
        most = MAX(most, count);
    }
    return most;
}

/* "Window, Desk, Door" may stand over a chart too. But a list has one number a row, or repeats those of the rows. */
static gw_status refuse_unless_chart(const sheet *cells, size_t header, gw_reason *why) {
    size_t numbers = most_numbers_in_a_row(cells);
    bool is_list = numbers == 1;
    if (numbers > 1) {
        pool scratch = {0};
        gw_status status = labels_repeat(cells, &scratch, &is_list, why);
        pool_free(&scratch);
        TRY(status);
    }
    return is_list ? FAIL_AT(why, GW_BAD_INPUT, cells->file, cells->rows[header].line, GW_CODE_LABEL, A_LIST) : GW_OK;
}

gw_status seat_list_refuse(const sheet *cells, gw_reason *why) {
    for (size_t row = 0; row < MIN(cells->height, MOST_TITLE_ROWS); row++)
        if (is_header(cells, row) && row_heads_a_list(cells, row))
            return refuse_unless_chart(cells, row, why);
    return GW_OK;
}

/* Do the numbers rise and then start again, as in A1, A2, B1, B2? */
static bool numbers_start_again(const map *room) {
    uint32_t first = 0;
    uint32_t last = 0;
    for (size_t i = 0; i < room->place_count; i++) {
        const char *label = room->places[i].label;
        uint32_t number = label ? label_look_of(text_of(label)).number : 0;
        if (i == 0)
            first = number;
        else if (number == first && last > first)
            return true;
        last = number;
    }
    return false;
}

gw_status seat_list_doubt_line(const map *room, notes *warnings, gw_reason *why) {
    bool is_column = room->place_count > 1;
    bool is_row = room->place_count > 1;
    for (size_t i = 0; i < room->place_count; i++) {
        is_column &= room->places[i].at.column == room->places->at.column;
        is_row &= room->places[i].at.row == room->places->at.row;
    }
    if (!is_column && !is_row)
        return GW_OK;

    bool starts_again = numbers_start_again(room);
    if (is_column && starts_again)
        return FAIL_AT(why, GW_BAD_INPUT, room->file, 0, GW_CODE_LABEL, A_LIST);

    if (is_column ? room->place_count >= LEAST_LONG_COLUMN : starts_again)
        note(warnings,
             "%s has all its %zu places in one %s. If it is a list of seats, draw the room instead, with a row of the "
             "file for each row of places.",
             room->file, room->place_count, is_column ? "column" : "row");
    return GW_OK;
}
