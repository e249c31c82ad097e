#include "format/seat/view.h"

#include "format/seat/json.h"
#include "format/seat/manifest.h"
#include "format/seat/moves.h"
#include "format/seat/picture/scene.h"
#include "format/seat/text.h"
#include "format/seat/words.h"

static void describe(const void *state, view *shown) {
    const seat_outcome *self = state;
    shown->kind = VIEW_GRID;
    shown->is_best_effort = self->answer.is_best_effort;
    shown->grid_count = 1;
    shown->passenger_count = self->given.trip.passenger_count;
    shown->move_count = self->answer.move_count;
    shown->table_rows = self->given.trip.passenger_count;
    shown->table_columns = manifest_width(&self->given);
}

static view_grid grid_of(const void *state, uint32_t index) {
    const cabin *plane = &((const seat_outcome *)state)->given.trip.cabin;
    (void)index;
    return (view_grid){(uint32_t)plane->row_count, plane->widest_row, ""};
}

static void name_cells(void *state, uint32_t index, grid_span span, const char **names) {
    seat_outcome *self = state;
    (void)index;
    for (uint32_t i = 0; i < span.count; i++) {
        uint32_t column = span.first + i;
        seat_state seat = seat_state_at(&self->answer, span.row, column);
        if (seat == SEAT_ASSIGNED)
            names[i] = cabin_seat_name(&self->given.trip.cabin, SEAT_AT(span.row, column), self->seat_names[column]);
        else
            names[i] = seat == SEAT_NONE ? NULL : "";
    }
}

static const char *header_of(const void *state, size_t column) {
    return manifest_header(&((const seat_outcome *)state)->given, column);
}

static const char *cell_in_table(const void *state, size_t row, size_t column, char buffer[VIEW_TEXT_SIZE]) {
    const seat_outcome *self = state;
    return manifest_cell(&self->given, self->answer.travellers[row], column, buffer);
}

static gw_seating passenger_at(const void *state, size_t index, char seat[VIEW_TEXT_SIZE],
                               char reason[VIEW_TEXT_SIZE]) {
    const seat_outcome *self = state;
    const flight *trip = &self->given.trip;
    traveller one = self->answer.travellers[index];
    const passenger *member = one.member;

    gw_seating seating = {
        .name = member->name,
        .booking = one.party->name,
        .seat = cabin_seat_name(&trip->cabin, member->seat, seat),
        .reason = seat_reason(trip, one, reason),
        .is_child = member->is_child,
        .is_on_lap = member->on_lap,
        .is_held = member->held != NO_SEAT,
    };
    if (member->seat != NO_SEAT)
        seating.cell = (gw_cell){ROW_OF(member->seat) + 1, COLUMN_OF(member->seat) + 1, 1};
    return seating;
}

static gw_move move_at(const void *state, size_t index, char buffer[VIEW_TEXT_SIZE]) {
    return seat_move_of(&((const seat_outcome *)state)->answer, index, buffer);
}

static gw_status write_as_text(void *state, budget *limits, writer *out, gw_reason *why) {
    return seat_write_text(&((const seat_outcome *)state)->answer, limits, out, why);
}

static gw_status write_as_json(void *state, budget *limits, json_writer *json, gw_reason *why) {
    const seat_outcome *self = state;
    return seat_write_json(&self->given, &self->answer, limits, json, why);
}

static gw_status draw(void *state, picture *drawing, gw_reason *why) {
    return seat_draw(&((const seat_outcome *)state)->answer, drawing, why);
}

const view_functions seat_view = {
    .describe = describe,
    .grid = grid_of,
    .name_cells = name_cells,
    .header = header_of,
    .table_cell = cell_in_table,
    .write_text = write_as_text,
    .write_json = write_as_json,
    .draw = draw,
    .passenger = passenger_at,
    .move = move_at,
};
