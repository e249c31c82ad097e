/* A cabin's picture, with its parties and its manifest. A party has a number and a colour. */
#include "draw/render.h"
#include "job/seat/state.h"

enum { RGB_TAKEN = 0xB8C1CB, RGB_EXIT = 0x00714E, MOST_NUMBERED = 999 };
enum { MARGIN = 1 }; /* of columns on each side, for the rows' numbers and marks */
#define LETTERS_ROW UINT32_MAX

typedef struct cabin_chart {
    const seat_state *state;
    const uint32_t *map_rows;             /* LETTERS_ROW for a line of letters */
    uint32_t *first_sitter, *next_sitter; /* for each row of the cabin, a list of passengers plus 1 */
    const char **labels;                  /* of each booking */
    rgb *fills;
    char number[SEAT_NAME_SIZE];
} cabin_chart;

static void fill_sitters(const cabin_chart *self, uint32_t row, picture_cell *seats) {
    for (uint32_t next = self->first_sitter[row]; next; next = self->next_sitter[next - 1]) {
        traveller one = self->state->by_row[next - 1];
        size_t party = (size_t)(one.party - self->state->trip.bookings);
        picture_cell *cell = &seats[COLUMN_OF(one.member->seat)];
        cell->look = LOOK_FILLED;
        cell->fill = self->fills[party];
        cell->label = self->labels[party];
        cell->marks |= one.member->on_lap ? MARK_RING : one.member->is_child ? MARK_DOT : 0;
        cell->detail = one.member->on_lap || !*one.member->name ? cell->detail : one.member->name;
    }
}

/* A narrower row is centred. */
static void fill_row(const panel *part, uint32_t line, picture_cell *cells) {
    cabin_chart *self = part->source;
    const cabin *plane = &self->state->trip.cabin;
    bool is_letters = self->map_rows[line] == LETTERS_ROW;
    uint32_t index = self->map_rows[line + is_letters];
    const cabin_row *row = &plane->rows[index];
    picture_cell *seats = cells + 1 + (part->width - 2 - row->layout->width) / 2;
    if (is_letters) {
        FOR_EACH_COLUMN(column, ~row->layout->aisles & ((1U << row->layout->width) - 1))
            seats[column] = (picture_cell){
                .look = LOOK_CAPTION,
                .label = row->layout->letters[column] == '_' ? NULL : picture_letter(row->layout->letters[column])};
        return;
    }
    snprintf(self->number, sizeof self->number, "%" PRIu32, row->number);
    if (row->seats)
        cells[0] = (picture_cell){.look = LOOK_CAPTION, .label = self->number};
    if (row->tagged[TAG_EXIT])
        cells[part->width - 1] = (picture_cell){.fill = RGB_EXIT, .look = LOOK_CAPTION, .label = "EXIT"};
    FOR_EACH_COLUMN(column, row->seats)
        seats[column] = (picture_cell){RGB_TAKEN,
                                       row->taken >> column & 1     ? LOOK_FILLED
                                       : row->blocked >> column & 1 ? LOOK_CROSSED
                                                                    : LOOK_EMPTY,
                                       row->tagged[TAG_ACCESSIBLE] >> column & 1 ? MARK_BAR : 0,
                                       .corner = row->names ? row->names[column] : NULL};
    fill_sitters(self, index, seats);
}

/* Parties are numbered from the front, and coloured in turn, so that neighbours differ. */
static gw_status number_parties(cabin_chart *self, pool *owner, gw_reason *why) {
    const seat_state *state = self->state;
    size_t count = 0, coloured = 0;
    TRY_NEW(self->first_sitter, state->trip.cabin.row_count, owner, why);
    TRY_NEW(self->next_sitter, state->trip.passenger_count, owner, why);
    TRY_NEW(self->labels, state->trip.booking_count, owner, why);
    TRY_NEW(self->fills, state->trip.booking_count, owner, why);
    for (uint32_t row = 0; row < state->trip.passenger_count; row++) {
        seat_id seat = state->by_row[row].member->seat;
        uint32_t *link = seat == NO_SEAT ? NULL : &self->first_sitter[ROW_OF(seat)];
        while (link && *link && state->by_row[*link - 1].member->seat < seat)
            link = &self->next_sitter[*link - 1];
        if (link) {
            self->next_sitter[row] = *link;
            *link = row + 1;
        }
    }
    for (size_t row = 0; row < state->trip.cabin.row_count; row++)
        for (uint32_t next = self->first_sitter[row]; next; next = self->next_sitter[next - 1]) {
            const booking *party = state->by_row[next - 1].party;
            size_t index = (size_t)(party - state->trip.bookings);
            if (self->labels[index])
                continue;
            self->fills[index] =
                party->count > 1 || state->contest.lines ? palette_pale(coloured++ % 7) : palette_pale(15);
            self->labels[index] =
                state->contest.lines ? party->members->name : pool_printf(owner, "%zu", count++ % MOST_NUMBERED + 1);
            if (!self->labels[index])
                return pool_failure(owner, why);
        }
    return GW_OK;
}

static gw_status list_manifest(const cabin_chart *self, picture *drawing, gw_reason *why) {
    static const char *const headers[] = {"Seat", "Party", "Name", "Booking", "Why this seat"};
    const seat_state *state = self->state;
    picture_list *list;
    size_t done = 0;
    uint32_t *order;
    TRY_NEW(order, state->trip.passenger_count, drawing->memory, why);
    for (size_t row = 0; row < state->trip.cabin.row_count; row++)
        for (uint32_t next = self->first_sitter[row]; next; next = self->next_sitter[next - 1])
            order[done++] = next - 1;
    for (uint32_t row = 0; row < state->trip.passenger_count; row++)
        if (state->by_row[row].member->seat == NO_SEAT)
            order[done++] = row;
    TRY(picture_add_list(drawing, "Manifest", done, COUNT_OF(headers), &list, why));
    memcpy(list->headers, headers, sizeof headers);
    list->on_terminal = !state->contest.lines;
    for (size_t i = 0; i < done; i++) {
        traveller one = state->by_row[order[i]];
        const char **cells = list->cells + i * COUNT_OF(headers);
        char room[REASON_SIZE];
        cells[0] = pool_printf(drawing->memory, "%s", cabin_seat_name(&state->trip.cabin, one.member->seat, room));
        cells[1] = self->labels[one.party - state->trip.bookings];
        cells[2] = pool_printf(drawing->memory, "%s%s", one.member->name,
                               one.member->age < INFANT_UNDER ? " (infant)"
                               : one.member->is_child         ? " (child)"
                                                              : "");
        cells[3] = one.party->name;
        cells[4] = pool_printf(drawing->memory, "%s", seat_reason(state, one, room));
        if (!cells[0] || !cells[2] || !cells[4])
            return pool_failure(drawing->memory, why);
    }
    return GW_OK;
}

/* A line of letters stands over each layout. */
static bool starts_layout(const cabin *plane, uint32_t row) {
    return !row || plane->rows[row].layout != plane->rows[row - 1].layout;
}

picture_extent seat_job_extent(const cabin *plane) {
    uint32_t height = 0, width = 0;
    for (uint32_t row = 0; row < plane->row_count; row++) {
        height += 1 + starts_layout(plane, row);
        width = MAX(width, plane->rows[row].layout->width);
    }

    picture_extent extent = {0};
    extent_add_panel(&extent, height, width + 2 * MARGIN);
    return extent;
}

gw_status seat_job_draw(gw_result *result, picture *drawing, gw_reason *why) {
    static const legend_entry legend[] = {
        {{0xA8E2FF, LOOK_FILLED, .label = "1"}, "party"},
        {{0xA8E2FF, LOOK_FILLED, MARK_DOT, 0, NULL, NULL, NULL}, "child"},
        {{0xA8E2FF, LOOK_FILLED, MARK_RING, 0, NULL, NULL, NULL}, "infant on lap"},
        {{.look = LOOK_EMPTY}, "free"},
        {{.fill = RGB_TAKEN, .look = LOOK_FILLED}, "taken"},
        {{.look = LOOK_CROSSED}, "blocked"},
        {{.look = LOOK_EMPTY, .marks = MARK_BAR}, "accessible"},
    };
    const seat_state *state = result->state;
    const cabin *plane = &state->trip.cabin;
    seat_balance balance = flight_balance(&state->trip);
    cabin_chart *self;
    uint32_t *map_rows, *margins, height = 0, width = seat_job_extent(plane).slot_width;
    TRY_NEW(self, 1, drawing->memory, why);
    TRY_NEW(map_rows, 2 * plane->row_count, drawing->memory, why);
    TRY_NEW(margins, 2 * plane->row_count, drawing->memory, why);
    for (uint32_t row = 0; row < plane->row_count; row++) {
        if (starts_layout(plane, row))
            map_rows[height++] = LETTERS_ROW;
        margins[height] = (width - plane->rows[row].layout->width) / 2;
        map_rows[height++] = row;
    }
    *self = (cabin_chart){.state = state, .map_rows = map_rows};
    TRY(number_parties(self, drawing->memory, why));
    TRY_NEW(drawing->panels, 1, drawing->memory, why);
    TRY_NEW(drawing->legend, COUNT_OF(legend), drawing->memory, why);
    *drawing->panels = (panel){NULL, height, width, fill_row, self, 0, map_rows, margins};
    memcpy(drawing->legend, legend, sizeof legend);
    drawing->panel_count = 1;
    drawing->legend_count = COUNT_OF(legend);
    drawing->style = STYLE_CABIN;
    drawing->title = "Cabin";
    drawing->subtitle = pool_printf(drawing->memory,
                                    "%zu passengers, %" PRIu64 " seats. Balance: %" PRIu64 " left, %" PRIu64
                                    " right; %" PRIu64 " front, %" PRIu64 " back.",
                                    state->trip.passenger_count, plane->seat_count, balance.left, balance.right,
                                    balance.front, balance.back);
    if (!drawing->subtitle)
        return pool_failure(drawing->memory, why);
    return drawing->wants_lists && state->trip.passenger_count && result->has_output && !result->is_check
               ? list_manifest(self, drawing, why)
               : GW_OK;
}
