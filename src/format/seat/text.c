#include "format/seat/text.h"

#include "format/seat/cabin/lettered_rows.h"
#include "format/seat/crew_words.h"
#include "format/seat/words.h"
#include "format/text/plain_writer.h"
#include "output/pace.h"

enum { COLUMN_GAP = 2, WIDEST_COLUMN = 40, LEAST_ROW_NAME_WIDTH = 2 };

void seat_mark_row(const seat_answer *answer, uint32_t row, char *marks) {
    const cabin_row *seats = &answer->trip->cabin.rows[row];
    memset(marks, '.', seats->layout->width);

    /* Taken seats are scattered, so looking a mark up is much quicker than branching on it. */
    static const char free_or_taken[] = {'-', '#'};
    FOR_EACH_COLUMN(column, seats->seats)
        marks[column] = free_or_taken[seats->taken >> column & 1];

    /* Each mark covers those before it. */
    FOR_EACH_COLUMN(column, seats->blocked & seats->seats & ~seats->taken)
        marks[column] = 'x';
    FOR_EACH_COLUMN(column, answer->assigned[row] & seats->seats)
        marks[column] = 'o';
}

static void put_letters(const seat_answer *answer, uint32_t row, char *marks) {
    for (size_t i = 0; i < answer->trip->passenger_count; i++) {
        const passenger *member = answer->travellers[i].member;
        if (ROW_OF(member->seat) == row)
            marks[COLUMN_OF(member->seat)] = *member->name;
    }
}

static gw_status write_letters(const seat_answer *answer, budget *limits, writer *out, gw_reason *why) {
    const cabin *plane = &answer->trip->cabin;
    writing_pace pace = {.limits = limits, .out = out, .total_cells = plane->row_count * plane->rows->layout->width};
    for (uint32_t row = 0; row < plane->row_count; row++) {
        uint32_t width = plane->rows[row].layout->width;
        char *marks = writer_claim(out, width + 1);
        seat_mark_row(answer, row, marks);
        if (answer->assigned[row])
            put_letters(answer, row, marks);
        marks[width] = '\n';
        TRY(pace_advance(&pace, width, why));
    }
    return GW_OK;
}

/* Takes the first of some seats in a lettered row, and those whose numbers count on from it. Gives the last. */
static uint32_t take_range(const cabin_row *row, uint32_t *columns) {
    uint32_t last;
    do {
        last = (uint32_t)__builtin_ctz(*columns);
        *columns &= *columns - 1;
    } while (*columns && lettered_counts_on(row, last, (uint32_t)__builtin_ctz(*columns)));
    return last;
}

/* Such as "1,5-8". */
static void write_ranges(const cabin_row *row, uint32_t columns, writer *out) {
    while (columns) {
        uint32_t first = (uint32_t)__builtin_ctz(columns);
        uint32_t last = take_range(row, &columns);
        write_printable(out, text_of(lettered_short_name(row, first)));
        if (last != first)
            write_format(out, "-%s", lettered_short_name(row, last));
        if (columns)
            write_byte(out, ',');
    }
}

static void write_names(const cabin_row *row, writer *out) {
    write_text(out, "  names=");
    if (row_is_lettered(row)) {
        write_ranges(row, row->seats, out);
        return;
    }

    const char *separator = "";
    FOR_EACH_COLUMN(column, row->seats) {
        write_text(out, separator);
        write_printable(out, text_of(row->names[column]));
        separator = ",";
    }
}

/* A tag that only some of the row's seats have is followed by their letters, or in a lettered row their numbers. */
static void write_tag(const cabin_row *row, const char *prefix, const char *name, uint32_t columns, writer *out) {
    if (!columns || !*name)
        return;

    write_format(out, "  %s", prefix);
    write_printable(out, text_of(name));
    if (columns == row->seats)
        return;

    write_byte(out, ':');
    if (row_is_lettered(row)) {
        write_ranges(row, columns, out);
        return;
    }
    FOR_EACH_COLUMN(column, columns)
        write_byte(out, row->layout->letters[column]);
}

static void write_tags(const cabin *plane, const cabin_row *row, writer *out) {
    for (int tag = 0; tag < TAG_COUNT; tag++)
        write_tag(row, "", seat_tag_names[tag], row->tagged[tag], out);
    for (uint32_t grade = 0; grade < plane->class_count && plane->class_count > 1; grade++)
        write_tag(row, "class=", plane->class_names[grade], row_in_class(row, grade), out);

    bool has_usual_names = row_is_lettered(row) ? lettered_has_usual_names(row) : row_goes_by_columns(row);
    if (!has_usual_names)
        write_names(row, out);
}

static int width_of_row_names(const cabin *plane) {
    uint32_t highest = 0;
    int width = LEAST_ROW_NAME_WIDTH;
    for (size_t i = 0; i < plane->row_count; i++) {
        highest = MAX(highest, plane->rows[i].number);
        width = MAX(width, (int)strlen(plane->rows[i].letters));
    }

    int number_width = snprintf(NULL, 0, "%" PRIu32, highest);
    return MAX(width, number_width);
}

/* A lettered row that was drawn with no heading has a layout with no letters. */
static bool needs_heading(const cabin *plane, uint32_t index) {
    const cabin_row *row = &plane->rows[index];
    if (row_is_lettered(row) && strchr(row->layout->letters, NO_LETTER))
        return false;
    return index == 0 || row->layout != plane->rows[index - 1].layout;
}

/* In the form that it is read in. */
static void write_cabin(const seat_answer *answer, writer *out) {
    const cabin *plane = &answer->trip->cabin;
    int name_width = width_of_row_names(plane);
    for (uint32_t i = 0; i < plane->row_count; i++) {
        const cabin_row *row = &plane->rows[i];
        if (needs_heading(plane, i))
            write_format(out, "%*s  %s\n", name_width, "", row->layout->letters);

        char name[SEAT_NAME_SIZE];
        write_format(out, "%*s  ", name_width, row->seats ? cabin_row_name(row, name) : "");
        seat_mark_row(answer, i, writer_claim(out, row->layout->width));
        write_tags(plane, row, out);
        write_byte(out, '\n');
    }
}

/* A passenger's line has these, and then the reason for their seat. */
enum { SEAT, NAME, BOOKING, PADDED_CELLS };

typedef struct passenger_line {
    const char *cells[PADDED_CELLS];
    size_t widths[PADDED_CELLS];
    char seat[SEAT_NAME_SIZE];
    char name[VIEW_TEXT_SIZE];
} passenger_line;

static void fill_line(const cabin *plane, traveller one, passenger_line *line) {
    line->cells[SEAT] = one.member->seat == NO_SEAT ? "-" : cabin_seat_name(plane, one.member->seat, line->seat);
    line->cells[NAME] = seat_passenger_name(one.member, line->name);
    line->cells[BOOKING] = one.party->name;
    for (size_t i = 0; i < PADDED_CELLS; i++)
        line->widths[i] = text_width(text_of(line->cells[i]));
}

static void write_assistance(traveller one, writer *out) {
    if (*assistance_of(one))
        write_format(out, "  [assistance: %s]", assistance_of(one));
}

/* They are scattered through the manifest, so they are named again at its end. */
static void write_unseated(const seat_answer *answer, writer *out) {
    const char *heading = "\nWithout a seat:\n";
    for (size_t row = 0; row < answer->trip->passenger_count; row++) {
        traveller one = answer->travellers[row];
        if (one.member->seat != NO_SEAT)
            continue;

        char name[VIEW_TEXT_SIZE];
        write_format(out, "%s  ", heading);
        write_printable(out, text_of(seat_passenger_name(one.member, name)));
        if (*one.party->name) {
            write_text(out, ", booking ");
            write_printable(out, text_of(one.party->name));
        }
        write_byte(out, '\n');
        heading = "";
    }
}

static gw_status write_manifest(const seat_answer *answer, budget *limits, writer *out, gw_reason *why) {
    const flight *trip = answer->trip;
    passenger_line line;
    size_t widths[PADDED_CELLS] = {0};
    for (size_t row = 0; row < trip->passenger_count; row++) {
        fill_line(&trip->cabin, answer->travellers[row], &line);
        for (size_t i = 0; i < PADDED_CELLS; i++)
            widths[i] = MAX(widths[i], MIN(line.widths[i], WIDEST_COLUMN));
    }

    writing_pace pace = {.limits = limits, .out = out, .total_cells = trip->passenger_count * PADDED_CELLS};
    for (size_t row = 0; row < trip->passenger_count; row++) {
        fill_line(&trip->cabin, answer->travellers[row], &line);
        for (size_t i = 0; i < PADDED_CELLS; i++)
            if (widths[i] > 0)
                write_padded(out, line.cells[i], MAX(widths[i], line.widths[i]) + COLUMN_GAP);

        char reason[VIEW_TEXT_SIZE];
        write_printable(out, text_of(seat_grounds(trip, answer->travellers[row], reason)));
        write_assistance(answer->travellers[row], out);
        write_byte(out, '\n');
        TRY(pace_advance(&pace, PADDED_CELLS, why));
    }
    return GW_OK;
}

gw_status seat_write_text(const seat_answer *answer, budget *limits, writer *out, gw_reason *why) {
    if (answer->trip->form == SEAT_FORM_LETTERS)
        return write_letters(answer, limits, out, why);

    write_cabin(answer, out);
    if (answer->trip->passenger_count > 0)
        write_byte(out, '\n');
    TRY(write_manifest(answer, limits, out, why));
    write_unseated(answer, out);
    return GW_OK;
}
