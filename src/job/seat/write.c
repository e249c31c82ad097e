/* A seating as text, CSV or JSON. */
#include "format/table/csv_writer.h"
#include "format/text/plain_writer.h"
#include "job/seat/state.h"

static char mark_of(const seat_state *self, seat_id seat) {
    const cabin_row *row = cabin_row_of(&self->trip.cabin, seat);
    uint32_t bit = BIT_OF(seat);
    return (char)(!(row->seats & bit)                  ? '.'
                  : self->assigned[ROW_OF(seat)] & bit ? 'o'
                  : row->taken & bit                   ? '#'
                  : row->blocked & bit                 ? 'x'
                                                       : '-');
}

static void write_contest(const seat_state *self, writer *out) {
    const char *cursor = self->contest.lines;
    for (uint32_t line = 0; line < self->contest.line_count; line++) {
        char *marks = memcpy(writer_claim(out, AIRLINE_WIDTH + 1), airline_next_line(&cursor), AIRLINE_WIDTH);
        marks[AIRLINE_WIDTH] = '\n';
        for (size_t i = 0; i < self->trip.passenger_count && self->assigned[line]; i++)
            if (ROW_OF(self->by_row[i].member->seat) == line)
                marks[COLUMN_OF(self->by_row[i].member->seat)] = *self->by_row[i].member->name;
    }
}

static void write_tag(const cabin_row *row, const char *prefix, const char *name, uint32_t columns, writer *out) {
    if (!columns || !*name)
        return;
    write_format(out, "  %s", prefix);
    write_printable(out, text_of(name));
    write_text(out, columns == row->seats ? "" : ":");
    FOR_EACH_COLUMN(column, columns == row->seats ? 0 : columns)
        write_byte(out, row->layout->letters[column]);
}

static void write_cabin(const seat_state *self, writer *out) {
    const cabin *plane = &self->trip.cabin;
    uint32_t highest = 10;
    char usual[SEAT_NAME_SIZE];
    for (uint32_t i = 0; i < plane->row_count; i++)
        highest = MAX(highest, plane->rows[i].number);
    int width = snprintf(usual, sizeof usual, "%" PRIu32, highest);
    for (uint32_t i = 0; i < plane->row_count; i++) {
        const cabin_row *row = &plane->rows[i];
        bool has_own_names = false;
        if (!i || row->layout != row[-1].layout)
            write_format(out, "%*s  %s\n", width, "", row->layout->letters);
        if (row->seats)
            write_format(out, "%*" PRIu32 "  ", width, row->number);
        else
            write_repeated(out, ' ', (size_t)width + 2);
        for (uint32_t column = 0; column < row->layout->width; column++)
            write_byte(out, mark_of(self, SEAT_AT(i, column)));
        for (int tag = 0; tag < TAG_COUNT; tag++)
            write_tag(row, "", seat_tag_names[tag], row->tagged[tag], out);
        for (uint32_t grade = 0; grade < plane->class_count && plane->class_count > 1; grade++)
            write_tag(row, "class=", plane->class_names[grade], row_in_class(row, grade), out);
        FOR_EACH_COLUMN(column, row->names ? row->seats : 0) {
            snprintf(usual, sizeof usual, "%" PRIu32 "%c", row->number, row->layout->letters[column]);
            has_own_names |= strcmp(usual, row->names[column]) != 0;
        }
        FOR_EACH_COLUMN(column, has_own_names ? row->seats : 0) {
            write_text(out, row->seats & ((1U << column) - 1) ? "," : "  names=");
            write_printable(out, text_of(row->names[column]));
        }
        write_byte(out, '\n');
    }
}

static void write_as_text(const seat_state *self, writer *out) {
    size_t widths[3] = {0};
    char seat[SEAT_NAME_SIZE], reason[REASON_SIZE], numbered[32];
    write_cabin(self, out);
    write_text(out, self->trip.passenger_count ? "\n" : "");
    for (int writing = 0; writing < 2; writing++)
        for (size_t row = 0; row < self->trip.passenger_count; row++) {
            traveller one = self->by_row[row];
            if (!*one.member->name)
                snprintf(numbered, sizeof numbered, "Passenger %zu", row + 1);
            const char *cells[] = {
                one.member->seat == NO_SEAT ? "-" : cabin_seat_name(&self->trip.cabin, one.member->seat, seat),
                *one.member->name ? one.member->name : numbered, one.party->name};
            for (size_t i = 0; i < COUNT_OF(cells); i++) {
                size_t width = text_width(text_of(cells[i]));
                widths[i] = MAX(widths[i], MIN(width, 40));
                if (writing && widths[i])
                    write_padded(out, cells[i], MAX(widths[i], width) + 2);
            }
            if (writing) {
                write_printable(out, text_of(seat_reason(self, one, reason)));
                write_byte(out, '\n');
            }
        }
}

/* The output's columns are the table's, or just a name; then a seat and a reason, where it has none. */
typedef struct output_columns {
    size_t own, seat, reason, count;
} output_columns;

static output_columns columns_of(const table *rows) {
    output_columns columns = {.own = rows ? rows->column_count : 1};
    columns.count = columns.own;
    columns.seat = rows && table_has(rows, COLUMN_SEAT) ? rows->column_of[COLUMN_SEAT] : columns.count++;
    columns.reason = rows && table_has(rows, COLUMN_REASON) ? rows->column_of[COLUMN_REASON] : columns.count++;
    return columns;
}

static const char *header_of(const table *rows, output_columns columns, size_t column) {
    return column == columns.seat     ? "seat"
           : column == columns.reason ? "reason"
           : rows                     ? rows->columns[column].header
                                      : "name";
}

static const char *value_of(const seat_state *self, output_columns columns, size_t row, size_t column,
                            char room[REASON_SIZE]) {
    traveller one = self->by_row[row];
    if (column == columns.seat)
        return cabin_seat_name(&self->trip.cabin, one.member->seat, room);
    if (column == columns.reason)
        return seat_reason(self, one, room);
    if (self->rows || *one.member->name)
        return self->rows ? table_cell(self->rows, row, column) : one.member->name;
    snprintf(room, REASON_SIZE, "Passenger %zu", row + 1);
    return room;
}

static void write_as_csv(const seat_state *self, writer *out) {
    output_columns columns = columns_of(self->rows);
    csv_writer csv = csv_begin(out, true);
    char room[REASON_SIZE];
    for (size_t row = 0; row <= self->trip.passenger_count; row++) {
        for (size_t column = 0; column < columns.count; column++)
            csv_put(&csv,
                    row ? value_of(self, columns, row - 1, column, room) : header_of(self->rows, columns, column));
        csv_end_row(&csv);
    }
}

static void write_json_seat(const seat_state *self, seat_id seat, json_writer *json) {
    const cabin *plane = &self->trip.cabin;
    const char *class_name = plane->class_names[cabin_class_of(plane, seat)];
    char mark = mark_of(self, seat), room[REASON_SIZE];
    json_open(json, NULL, '{');
    json_text(json, "seat", cabin_seat_name(plane, seat, room));
    json_text(json, "state", mark == 'o' ? "assigned" : mark == '#' ? "taken" : mark == 'x' ? "blocked" : "free");
    json_open(json, "tags", '[');
    for (int tag = 0; tag < TAG_COUNT; tag++)
        if (cabin_has_tag(plane, seat, (seat_tag)tag))
            json_text(json, NULL, seat_tag_names[tag]);
    snprintf(room, sizeof room, "class=%s", class_name);
    if (*class_name)
        json_text(json, NULL, room);
    json_close(json, ']');
    json_pair(json, "cell", ROW_OF(seat) + 1, COLUMN_OF(seat) + 1);
    json_close(json, '}');
}

static void write_as_json(const gw_result *result, writer *out) {
    const seat_state *self = result->state;
    output_columns columns = columns_of(self->rows);
    seat_balance balance = flight_balance(&self->trip);
    json_writer json = result_begin_json(result, out);
    char room[REASON_SIZE];
    json_open(&json, "passengers", '[');
    for (size_t row = 0; row < self->trip.passenger_count; row++) {
        json_open(&json, NULL, '{');
        for (size_t column = 0; column < columns.count; column++)
            json_text(&json, header_of(self->rows, columns, column), value_of(self, columns, row, column, room));
        json_close(&json, '}');
    }
    json_close(&json, ']');
    json_open(&json, "balance", '{');
    json_number(&json, "left", (int64_t)balance.left);
    json_number(&json, "right", (int64_t)balance.right);
    json_number(&json, "front", (int64_t)balance.front);
    json_number(&json, "back", (int64_t)balance.back);
    json_close(&json, '}');
    json_open(&json, "cabin", '{');
    json_open(&json, "seats", '[');
    for (uint32_t row = 0; row < self->trip.cabin.row_count; row++)
        FOR_EACH_COLUMN(column, self->trip.cabin.rows[row].seats)
            write_json_seat(self, SEAT_AT(row, column), &json);
    json_close(&json, ']');
    json_close(&json, '}');
    result_end_json(&json);
}

gw_status seat_job_write(gw_result *result, gw_format format, writer *out, gw_reason *why) {
    const seat_state *self = result->state;
    if (format == GW_JSON)
        write_as_json(result, out);
    else
        (format == GW_CSV ? write_as_csv : self->contest.lines ? write_contest : write_as_text)(self, out);
    return result_go_on_writing(result, out, 1, why);
}
