/* The chart has the cabin's rows, with a column on each side for their names and their exits. A banner comes over
 * each class, and a line of letters over each layout.
 *
 * A seat shows its own name, whoever has it, and a party is shown by small letters and a colour. The contest's form is
 * plainer: a seat has only its passenger's letter. */
#include "format/seat/picture/chart.h"

#include "draw/band.h"
#include "format/seat/crew_words.h"
#include "format/text/letter.h"

enum { RGB_EXIT = 0x00714E };

/* In place of a row of the cabin, for a line of the picture that is none. */
#define LINE_OF_LETTERS UINT32_MAX
#define LINE_OF_CLASSES (UINT32_MAX - 1)

typedef struct cabin_chart {
    const flight *trip;
    bool is_bare;
    const sitters *seated;
    uint32_t *map_rows;   /* of each line: its row of the cabin, or one of the above */
    const char **banners; /* of each line; NULL if it is none */

    /* For the line that was filled last. */
    char row_name[SEAT_NAME_SIZE];
    char seat_names[CABIN_MOST_WIDTH][SEAT_NAME_SIZE];
} cabin_chart;

static bool is_contest(const cabin_chart *self) {
    return self->trip->form == SEAT_FORM_LETTERS;
}

static uint8_t marks_of_passenger(traveller one) {
    uint8_t marks = 0;
    if (one.member->on_lap)
        marks |= MARK_RING;
    else if (one.member->is_child)
        marks |= MARK_DOT;

    if (*assistance_of(one))
        marks |= MARK_BADGE;
    if (has_changed_seat(one.member))
        marks |= MARK_CHANGED;
    return marks;
}

static void fill_sitters(const cabin_chart *self, uint32_t row, picture_cell *seats) {
    FOR_EACH_SITTER(link, self->seated, row) {
        traveller one = sitter_at(self->seated, link);
        const party_look *look = look_of_party(self->seated, one);
        picture_cell *cell = &seats[COLUMN_OF(one.member->seat)];
        cell->look = LOOK_FILLED;
        cell->is_taken = false;
        cell->fill = look->fill;
        cell->label = look->label;
        cell->marks |= marks_of_passenger(one);

        if (!one.member->on_lap && *one.member->name)
            cell->detail = one.member->name;
    }
}

/* The seats that are of another class than the seat to their left. */
static uint32_t class_starts(const cabin *plane, uint32_t row) {
    uint32_t starts = 0;
    seat_id before = NO_SEAT;
    FOR_EACH_COLUMN(column, plane->rows[row].seats) {
        seat_id seat = SEAT_AT(row, column);
        if (before != NO_SEAT && cabin_class_of(plane, seat) != cabin_class_of(plane, before))
            starts |= BIT_OF(seat);
        before = seat;
    }
    return starts;
}

static picture_cell cell_of_seat(const cabin_row *row, uint32_t column) {
    picture_cell cell = {.fill = RGB_TAKEN, .look = LOOK_EMPTY, .is_taken = row->taken >> column & 1};
    if (cell.is_taken)
        cell.look = LOOK_FILLED;
    else if (row->blocked >> column & 1)
        cell.look = LOOK_CROSSED;

    if (row->tagged[TAG_ACCESSIBLE] >> column & 1)
        cell.marks |= MARK_BAR;
    if (row->tagged[TAG_PAID] >> column & 1)
        cell.marks |= MARK_FOLD;
    return cell;
}

/* Draws a row's seats, as the map has them and with who sits there. */
static void fill_seats(cabin_chart *self, uint32_t index, picture_cell *seats) {
    const cabin *plane = &self->trip->cabin;
    const cabin_row *row = &plane->rows[index];
    FOR_EACH_COLUMN(column, row->seats) {
        seats[column] = cell_of_seat(row, column);
        if (!is_contest(self))
            seats[column].corner = cabin_seat_name(plane, SEAT_AT(index, column), self->seat_names[column]);
    }

    FOR_EACH_COLUMN(column, class_starts(plane, index))
        seats[column].marks |= MARK_DIVIDE;
    fill_sitters(self, index, seats);
}

/* A narrower row is centred. */
static uint32_t margin_of(const cabin_layout *layout, uint32_t picture_width) {
    return (picture_width - layout->width) / 2;
}

static void fill_letters(const cabin_layout *layout, picture_cell *seats) {
    for (uint32_t column = 0; column < layout->width; column++) {
        char letter = layout->letters[column];
        if (letter != '.' && letter != NO_LETTER)
            seats[column] = (picture_cell){.look = LOOK_CAPTION, .label = text_of_letter(letter)};
    }
}

/* On a coach whose seats show numbers of their own, a row's number could be taken for a seat's. */
static bool shows_number_and_letters(const cabin_row *row, bool is_bare) {
    return !row_is_lettered(row) && (is_bare || row_goes_by_columns(row));
}

static void fill_row(const panel *part, uint32_t line, picture_cell *cells) {
    cabin_chart *self = part->source;
    const cabin_row *rows = self->trip->cabin.rows;
    uint32_t index = self->map_rows[line];
    if (index == LINE_OF_CLASSES) {
        cells[0] = (picture_cell){.look = LOOK_BANNER, .label = self->banners[line]};
        return;
    }
    if (index == LINE_OF_LETTERS) {
        const cabin_layout *below = rows[self->map_rows[line + 1]].layout;
        fill_letters(below, cells + margin_of(below, part->width));
        return;
    }

    const cabin_row *row = &rows[index];
    if (row->seats && (row_is_lettered(row) || shows_number_and_letters(row, self->is_bare)))
        cells[0] = (picture_cell){.look = LOOK_CAPTION, .label = cabin_row_name(row, self->row_name)};
    if (row->tagged[TAG_EXIT])
        cells[part->width - 1] = (picture_cell){.fill = RGB_EXIT, .look = LOOK_CAPTION, .label = "EXIT"};
    fill_seats(self, index, cells + margin_of(row->layout, part->width));
}

static uint32_t class_at_left(const cabin *plane, uint32_t row) {
    assert(plane->rows[row].seats);
    return cabin_class_of(plane, SEAT_AT(row, __builtin_ctz(plane->rows[row].seats)));
}

/* Does one banner serve both rows? Rows of several classes must also part them in the same places. */
static bool have_same_classes(const cabin *plane, uint32_t one, uint32_t other) {
    uint32_t starts = class_starts(plane, one);
    if (starts != class_starts(plane, other))
        return false;

    FOR_EACH_COLUMN(column, starts)
        if (cabin_class_of(plane, SEAT_AT(one, column)) != cabin_class_of(plane, SEAT_AT(other, column)))
            return false;
    return class_at_left(plane, one) == class_at_left(plane, other);
}

/* Goes through the rows from the front, to tell what each has over it. */
typedef struct heading_walk {
    const cabin *plane;
    bool is_bare;
    bool has_seen_seats;
    uint32_t last_with_seats;
    bool has_banner, has_letters; /* over the row that it has come to */
} heading_walk;

static bool has_named_class(const cabin *plane) {
    return plane->class_count > 1 || (plane->class_count == 1 && *plane->class_names[0]);
}

static void walk_to(heading_walk *walk, uint32_t index) {
    const cabin *plane = walk->plane;
    const cabin_row *row = &plane->rows[index];
    bool starts_layout = index == 0 || row->layout != plane->rows[index - 1].layout;
    walk->has_letters = starts_layout && shows_number_and_letters(row, walk->is_bare);
    walk->has_banner = false;
    if (!row->seats || !has_named_class(plane))
        return;

    walk->has_banner = !walk->has_seen_seats || !have_same_classes(plane, walk->last_with_seats, index);
    walk->has_seen_seats = true;
    walk->last_with_seats = index;
}

static picture_extent measure(const cabin *plane, bool is_bare) {
    heading_walk walk = {.plane = plane, .is_bare = is_bare};
    uint32_t height = 0;
    uint32_t width = 0;
    for (uint32_t row = 0; row < plane->row_count; row++) {
        walk_to(&walk, row);
        height += 1U + walk.has_banner + walk.has_letters;
        width = MAX(width, plane->rows[row].layout->width);
    }

    picture_extent extent = {0};
    extent_add_panel(&extent, height, width + 2 * CHART_MARGIN);
    return extent;
}

/* A bare picture has the most lines. */
picture_extent seat_chart_extent(const cabin *plane) {
    return measure(plane, true);
}

/* The row's classes from left to right, such as "box | circle". */
static gw_status word_banner(const cabin *plane, uint32_t row, picture *drawing, const char **banner, gw_reason *why) {
    *banner = shown_class_name(plane, class_at_left(plane, row));
    FOR_EACH_COLUMN(column, class_starts(plane, row)) {
        const char *name = shown_class_name(plane, cabin_class_of(plane, SEAT_AT(row, column)));
        TRY_PRINT(*banner, drawing->memory, why, "%s | %s", *banner, name);
    }
    return drawing->has_only_ascii ? band_spell(*banner, drawing->memory, banner, why) : GW_OK;
}

static gw_status add_panel(cabin_chart *self, picture *drawing, gw_reason *why) {
    const cabin *plane = &self->trip->cabin;
    picture_extent extent = measure(plane, self->is_bare);
    uint32_t *margins;
    TRY_NEW(self->map_rows, extent.slot_height, drawing->memory, why);
    TRY_NEW(self->banners, extent.slot_height, drawing->memory, why);
    TRY_NEW(margins, extent.slot_height, drawing->memory, why);

    heading_walk walk = {.plane = plane, .is_bare = self->is_bare};
    uint32_t line = 0;
    for (uint32_t row = 0; row < plane->row_count; row++) {
        walk_to(&walk, row);
        if (walk.has_banner) {
            TRY(word_banner(plane, row, drawing, &self->banners[line], why));
            self->map_rows[line++] = LINE_OF_CLASSES;
        }
        if (walk.has_letters)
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

gw_status seat_add_chart(const sitters *seated, picture *drawing, gw_reason *why) {
    cabin_chart *self;
    TRY_NEW(self, 1, drawing->memory, why);
    *self = (cabin_chart){.trip = seated->answer->trip, .is_bare = drawing->is_bare, .seated = seated};
    return add_panel(self, drawing, why);
}
