/* The picture has the cabin's rows, a line of letters over each layout, and a column on each side for the rows' numbers
 * and their exits. A party has a number and a colour. */
#include "format/seat/scene.h"

#include "draw/palette.h"
#include "format/seat/words.h"
#include "format/text/letter.h"
#include "format/text/text.h"

enum { RGB_TAKEN = 0xB8C1CB, RGB_EXIT = 0x00714E, RGB_PARTY_IN_LEGEND = 0xA8E2FF };

/* Places in the pale palette. */
enum { PARTY_TINTS = 7, TINT_OF_SINGLES = 15 };

/* The numbers start again after this, to fit in a seat. */
enum { MOST_NUMBERED = 999 };

enum { MARGIN = 1 };
#define LINE_OF_LETTERS UINT32_MAX

typedef struct cabin_chart {
    const seat_answer *answer;
    const flight *trip;
    uint32_t *map_rows; /* of each line: its row of the cabin, or LINE_OF_LETTERS */

    /* For each row of the cabin, a list of its passengers from left to right. A link is a passenger plus 1. */
    uint32_t *first_sitter, *next_sitter;

    const char **labels; /* of each booking */
    rgb *fills;
    char row_number[SEAT_NAME_SIZE];
} cabin_chart;

static size_t index_of_party(const cabin_chart *self, traveller one) {
    return (size_t)(one.party - self->trip->bookings);
}

static void fill_sitters(const cabin_chart *self, uint32_t row, picture_cell *seats) {
    for (uint32_t link = self->first_sitter[row]; link; link = self->next_sitter[link - 1]) {
        traveller one = self->answer->travellers[link - 1];
        picture_cell *cell = &seats[COLUMN_OF(one.member->seat)];
        cell->look = LOOK_FILLED;
        cell->fill = self->fills[index_of_party(self, one)];
        cell->label = self->labels[index_of_party(self, one)];

        if (one.member->on_lap) {
            cell->marks |= MARK_RING;
            continue;
        }
        if (one.member->is_child)
            cell->marks |= MARK_DOT;
        if (*one.member->name)
            cell->detail = one.member->name;
    }
}

static picture_cell cell_of_seat(const cabin_row *row, uint32_t column) {
    picture_cell cell = {.fill = RGB_TAKEN, .look = LOOK_EMPTY, .corner = row->names ? row->names[column] : NULL};
    if (row->taken >> column & 1)
        cell.look = LOOK_FILLED;
    else if (row->blocked >> column & 1)
        cell.look = LOOK_CROSSED;

    if (row->tagged[TAG_ACCESSIBLE] >> column & 1)
        cell.marks = MARK_BAR;
    return cell;
}

/* A narrower row is centred. */
static uint32_t margin_of(const cabin_layout *layout, uint32_t picture_width) {
    return (picture_width - layout->width) / 2;
}

static void fill_letters(const cabin_layout *layout, picture_cell *seats) {
    for (uint32_t column = 0; column < layout->width; column++) {
        if (layout->aisles >> column & 1)
            continue;

        char letter = layout->letters[column];
        seats[column] = (picture_cell){.look = LOOK_CAPTION, .label = letter == '_' ? NULL : text_of_letter(letter)};
    }
}

static void fill_row(const panel *part, uint32_t line, picture_cell *cells) {
    cabin_chart *self = part->source;
    const cabin_row *rows = self->trip->cabin.rows;
    if (self->map_rows[line] == LINE_OF_LETTERS) {
        const cabin_layout *below = rows[self->map_rows[line + 1]].layout;
        fill_letters(below, cells + margin_of(below, part->width));
        return;
    }

    const cabin_row *row = &rows[self->map_rows[line]];
    if (row->seats)
        cells[0] = (picture_cell){.look = LOOK_CAPTION, .label = cabin_row_name(row, self->row_number)};
    if (row->tagged[TAG_EXIT])
        cells[part->width - 1] = (picture_cell){.fill = RGB_EXIT, .look = LOOK_CAPTION, .label = "EXIT"};

    picture_cell *seats = cells + margin_of(row->layout, part->width);
    FOR_EACH_COLUMN(column, row->seats)
        seats[column] = cell_of_seat(row, column);
    fill_sitters(self, self->map_rows[line], seats);
}

static gw_status list_sitters(cabin_chart *self, pool *owner, gw_reason *why) {
    const traveller *travellers = self->answer->travellers;
    TRY_NEW(self->first_sitter, self->trip->cabin.row_count, owner, why);
    TRY_NEW(self->next_sitter, self->trip->passenger_count, owner, why);

    for (uint32_t i = 0; i < self->trip->passenger_count; i++) {
        seat_id seat = travellers[i].member->seat;
        if (seat == NO_SEAT)
            continue;

        uint32_t *link = &self->first_sitter[ROW_OF(seat)];
        while (*link && travellers[*link - 1].member->seat < seat)
            link = &self->next_sitter[*link - 1];
        self->next_sitter[i] = *link;
        *link = i + 1;
    }
    return GW_OK;
}

/* Parties are numbered from the front, and coloured in turn, so that neighbours differ. */
static gw_status label_parties(cabin_chart *self, pool *owner, gw_reason *why) {
    const flight *trip = self->trip;
    TRY_NEW(self->labels, trip->booking_count, owner, why);
    TRY_NEW(self->fills, trip->booking_count, owner, why);

    bool has_letters = trip->form == SEAT_FORM_LETTERS;
    size_t numbered = 0;
    size_t coloured = 0;
    for (size_t row = 0; row < trip->cabin.row_count; row++)
        for (uint32_t link = self->first_sitter[row]; link; link = self->next_sitter[link - 1]) {
            traveller one = self->answer->travellers[link - 1];
            size_t party = index_of_party(self, one);
            if (self->labels[party])
                continue;

            if (has_letters || one.party->count > 1)
                self->fills[party] = palette_pale(coloured++ % PARTY_TINTS);
            else
                self->fills[party] = palette_pale(TINT_OF_SINGLES);

            if (has_letters)
                self->labels[party] = one.member->name;
            else
                TRY_PRINT(self->labels[party], owner, why, "%zu", numbered++ % MOST_NUMBERED + 1);
        }
    return GW_OK;
}

enum { SEAT, PARTY, NAME, BOOKING, REASON, MANIFEST_COLUMNS };

static const char *remark_on_age(const passenger *member) {
    if (member->age < INFANT_UNDER)
        return " (infant)";
    return member->is_child ? " (child)" : "";
}

static gw_status list_passenger(const cabin_chart *self, uint32_t index, pool *owner, const char ***cells,
                                gw_reason *why) {
    traveller one = self->answer->travellers[index];
    const char **line = *cells;
    *cells += MANIFEST_COLUMNS;

    char buffer[VIEW_TEXT_SIZE];
    line[PARTY] = self->labels[index_of_party(self, one)];
    line[BOOKING] = one.party->name;
    TRY_PRINT(line[SEAT], owner, why, "%s", cabin_seat_name(&self->trip->cabin, one.member->seat, buffer));
    TRY_PRINT(line[NAME], owner, why, "%s%s", one.member->name, remark_on_age(one.member));
    TRY_PRINT(line[REASON], owner, why, "%s", seat_reason(self->trip, one, buffer));
    return GW_OK;
}

/* By seat, and then those who have none. */
static gw_status add_manifest(const cabin_chart *self, picture *drawing, gw_reason *why) {
    static const char *const headers[MANIFEST_COLUMNS] = {"Seat", "Party", "Name", "Booking", "Why this seat"};
    const flight *trip = self->trip;
    picture_list *list;
    TRY(picture_add_list(drawing, "Manifest", trip->passenger_count, MANIFEST_COLUMNS, &list, why));
    memcpy(list->headers, headers, sizeof headers);
    list->on_terminal = trip->form == SEAT_FORM_MANIFEST;

    const char **cells = list->cells;
    for (size_t row = 0; row < trip->cabin.row_count; row++)
        for (uint32_t link = self->first_sitter[row]; link; link = self->next_sitter[link - 1])
            TRY(list_passenger(self, link - 1, drawing->memory, &cells, why));
    for (uint32_t i = 0; i < trip->passenger_count; i++)
        if (self->answer->travellers[i].member->seat == NO_SEAT)
            TRY(list_passenger(self, i, drawing->memory, &cells, why));
    return GW_OK;
}

static bool starts_layout(const cabin *plane, uint32_t row) {
    return row == 0 || plane->rows[row].layout != plane->rows[row - 1].layout;
}

picture_extent seat_scene_extent(const cabin *plane) {
    uint32_t height = 0;
    uint32_t width = 0;
    for (uint32_t row = 0; row < plane->row_count; row++) {
        height += starts_layout(plane, row) ? 2 : 1;
        width = MAX(width, plane->rows[row].layout->width);
    }

    picture_extent extent = {0};
    extent_add_panel(&extent, height, width + 2 * MARGIN);
    return extent;
}

static gw_status add_panel(cabin_chart *self, picture *drawing, gw_reason *why) {
    const cabin *plane = &self->trip->cabin;
    picture_extent extent = seat_scene_extent(plane);
    uint32_t *margins;
    TRY_NEW(self->map_rows, extent.slot_height, drawing->memory, why);
    TRY_NEW(margins, extent.slot_height, drawing->memory, why);

    uint32_t line = 0;
    for (uint32_t row = 0; row < plane->row_count; row++) {
        if (starts_layout(plane, row))
            self->map_rows[line++] = LINE_OF_LETTERS;
        margins[line] = margin_of(plane->rows[row].layout, extent.slot_width);
        self->map_rows[line++] = row;
    }
    assert(line == extent.slot_height);

    TRY_NEW(drawing->panels, 1, drawing->memory, why);
    drawing->panel_count = 1;
    *drawing->panels = (panel){
        .height = extent.slot_height,
        .width = extent.slot_width,
        .fill_row = fill_row,
        .source = self,
        .map_rows = self->map_rows,
        .margins = margins,
    };
    return GW_OK;
}

static gw_status add_legend(picture *drawing, gw_reason *why) {
    static const legend_entry legend[] = {
        {{.fill = RGB_PARTY_IN_LEGEND, .look = LOOK_FILLED, .label = "1"}, "party"},
        {{.fill = RGB_PARTY_IN_LEGEND, .look = LOOK_FILLED, .marks = MARK_DOT}, "child"},
        {{.fill = RGB_PARTY_IN_LEGEND, .look = LOOK_FILLED, .marks = MARK_RING}, "infant on lap"},
        {{.look = LOOK_EMPTY}, "free"},
        {{.fill = RGB_TAKEN, .look = LOOK_FILLED}, "taken"},
        {{.look = LOOK_CROSSED}, "blocked"},
        {{.look = LOOK_EMPTY, .marks = MARK_BAR}, "accessible"},
    };

    TRY_NEW(drawing->legend, COUNT_OF(legend), drawing->memory, why);
    memcpy(drawing->legend, legend, sizeof legend);
    drawing->legend_count = COUNT_OF(legend);
    return GW_OK;
}

gw_status seat_draw(const seat_answer *answer, picture *drawing, gw_reason *why) {
    const flight *trip = answer->trip;
    cabin_chart *self;
    TRY_NEW(self, 1, drawing->memory, why);
    *self = (cabin_chart){.answer = answer, .trip = trip};
    TRY(list_sitters(self, drawing->memory, why));
    TRY(label_parties(self, drawing->memory, why));
    TRY(add_panel(self, drawing, why));
    TRY(add_legend(drawing, why));

    seat_balance balance = flight_balance(trip);
    drawing->style = STYLE_CABIN;
    drawing->title = "Cabin";
    TRY_PRINT(drawing->subtitle, drawing->memory, why,
              "%zu passengers, %" PRIu64 " seats. Balance: %" PRIu64 " left, %" PRIu64 " right; %" PRIu64
              " front, %" PRIu64 " back.",
              trip->passenger_count, trip->cabin.seat_count, balance.left, balance.right, balance.front, balance.back);

    return drawing->wants_lists && trip->passenger_count > 0 ? add_manifest(self, drawing, why) : GW_OK;
}
