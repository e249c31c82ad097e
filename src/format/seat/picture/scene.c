/* The picture has the cabin's rows, with a column on each side for their names and their exits. A banner comes over
 * each class, and a line of letters over each layout.
 *
 * A seat shows its own name, whoever has it, and a party is shown by small letters and a colour. The contest's form is
 * plainer: a seat has only its passenger's letter. */
#include "format/seat/picture/scene.h"

#include "draw/band.h"
#include "draw/palette.h"
#include "format/seat/crew_words.h"
#include "format/seat/picture/passenger_lists.h"
#include "format/text/letter.h"

enum { RGB_TAKEN = 0xB8C1CB, RGB_EXIT = 0x00714E, RGB_PARTY_IN_LEGEND = 0xA8E2FF };

enum { MARGIN = 1 };

/* In place of a row of the cabin, for a line of the picture that is none. */
#define LINE_OF_LETTERS UINT32_MAX
#define LINE_OF_CLASSES (UINT32_MAX - 1)

typedef struct cabin_chart {
    const flight *trip;
    bool is_bare;
    sitters seated;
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
    FOR_EACH_SITTER(link, &self->seated, row) {
        traveller one = sitter_at(&self->seated, link);
        const party_look *look = look_of_party(&self->seated, one);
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
    extent_add_panel(&extent, height, width + 2 * MARGIN);
    return extent;
}

/* A bare picture has the most lines. */
picture_extent seat_scene_extent(const cabin *plane) {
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

#define IN_PARTY .fill = RGB_PARTY_IN_LEGEND, .look = LOOK_FILLED

static const legend_entry contest_legend[] = {
    {{IN_PARTY, .label = "1"}, "party"},
    {{IN_PARTY, .marks = MARK_DOT}, "child"},
    {{IN_PARTY, .marks = MARK_RING}, "infant on lap"},
    {{.look = LOOK_EMPTY}, "free"},
    {{.fill = RGB_TAKEN, .look = LOOK_FILLED}, "taken"},
    {{.look = LOOK_CROSSED}, "blocked"},
    {{.look = LOOK_EMPTY, .marks = MARK_BAR}, "accessible"},
};

static const legend_entry full_legend[] = {
    {{IN_PARTY, .label = "aa"}, "party"},
    {{IN_PARTY, .marks = MARK_DOT}, "child"},
    {{IN_PARTY, .marks = MARK_RING}, "infant on lap"},
    {{IN_PARTY, .marks = MARK_BADGE}, "assistance"},
    {{IN_PARTY, .marks = MARK_CHANGED}, "moved"},
    {{.look = LOOK_EMPTY}, "free"},
    {{.fill = RGB_TAKEN, .look = LOOK_FILLED, .is_taken = true}, "taken"},
    {{.look = LOOK_CROSSED}, "blocked"},
    {{.look = LOOK_EMPTY, .marks = MARK_BAR}, "accessible"},
    {{.look = LOOK_EMPTY, .marks = MARK_FOLD}, "paid seat"},
};

static bool is_explained_by(const picture_cell *cell, const picture_cell *sample) {
    if (sample->marks)
        return cell->marks & sample->marks;
    return cell->look == sample->look && cell->is_taken == sample->is_taken;
}

/* Which entries of the full legend the picture needs, as a mask. */
static unsigned find_needed_entries(const picture *drawing) {
    unsigned needed = 0;
    for (uint32_t line = 0; line < drawing->panels->height; line++) {
        picture_cell cells[CABIN_MOST_WIDTH + 2 * MARGIN];
        picture_row(drawing, drawing->panels, line, cells);

        for (uint32_t column = 0; column < drawing->panels->width; column++)
            for (size_t i = 0; i < COUNT_OF(full_legend); i++)
                if (is_explained_by(&cells[column], &full_legend[i].sample))
                    needed |= 1U << i;
    }
    return needed;
}

static gw_status add_legend(const cabin_chart *self, picture *drawing, gw_reason *why) {
    TRY_NEW(drawing->legend, COUNT_OF(full_legend), drawing->memory, why);
    if (is_contest(self)) {
        memcpy(drawing->legend, contest_legend, sizeof contest_legend);
        drawing->legend_count = COUNT_OF(contest_legend);
        return GW_OK;
    }

    unsigned needed = find_needed_entries(drawing);
    for (size_t i = 0; i < COUNT_OF(full_legend); i++)
        if (needed >> i & 1)
            drawing->legend[drawing->legend_count++] = full_legend[i];
    return GW_OK;
}

/* What must not be overlooked: who has no seat, and how many are to move. */
static gw_status add_alerts(const seat_answer *answer, picture *drawing, gw_reason *why) {
    size_t unseated = 0;
    for (size_t i = 0; i < answer->trip->passenger_count; i++)
        unseated += answer->travellers[i].member->seat == NO_SEAT;

    /* A refusal has nobody seated but those who hold seats, and its verdict says all. */
    if (drawing->reason->status != GW_OK && !answer->is_best_effort)
        return GW_OK;

    if (unseated)
        TRY_PRINT(drawing->subtitle, drawing->memory, why, "%s %zu without a seat.", drawing->subtitle, unseated);
    if (answer->trip->is_revision)
        TRY_PRINT(drawing->subtitle, drawing->memory, why, "%s %zu move%s since the earlier plan.", drawing->subtitle,
                  answer->move_count, PLURAL(answer->move_count));
    return GW_OK;
}

static gw_status add_headings(const seat_answer *answer, picture *drawing, gw_reason *why) {
    const flight *trip = answer->trip;
    bool is_hall = false;
    for (size_t row = 0; row < trip->cabin.row_count; row++) {
        const cabin_row *seats = &trip->cabin.rows[row];
        is_hall |= row_is_lettered(seats);
        drawing->has_nose |= seats->seats && row_goes_by_columns(seats);
    }
    drawing->title = is_hall ? "Seating plan" : "Cabin";

    seat_balance balance = flight_balance(trip);
    TRY_PRINT(drawing->subtitle, drawing->memory, why,
              "%zu passengers, %" PRIu64 " seats. Balance: %" PRIu64 " left, %" PRIu64 " right; %" PRIu64
              " front, %" PRIu64 " back.",
              trip->passenger_count, trip->cabin.seat_count, balance.left, balance.right, balance.front, balance.back);
    return add_alerts(answer, drawing, why);
}

gw_status seat_draw(const seat_answer *answer, picture *drawing, gw_reason *why) {
    cabin_chart *self;
    TRY_NEW(self, 1, drawing->memory, why);
    *self = (cabin_chart){.trip = answer->trip, .is_bare = drawing->is_bare};
    drawing->style = is_contest(self) ? STYLE_CABIN : STYLE_SEATS;

    TRY(sitters_list(&self->seated, answer, drawing->memory, why));
    TRY(add_panel(self, drawing, why));
    TRY(add_legend(self, drawing, why));
    TRY(add_headings(answer, drawing, why));
    return drawing->wants_lists ? add_passenger_lists(&self->seated, drawing, why) : GW_OK;
}
