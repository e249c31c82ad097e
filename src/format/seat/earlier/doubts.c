#include "format/seat/earlier/doubts.h"

/* A few taken seats are an ordinary cause to revise. So many, or half of all, are likely the passengers' own. */
enum { MANY_TAKEN = 10 };

typedef struct earlier_counts {
    size_t matched;
    size_t renamed;     /* of those */
    size_t seated;      /* of those too, laps aside */
    size_t held, taken; /* of the seated */
} earlier_counts;

static earlier_counts count_seats(const cabin *plane, const bookings_table *earlier, const old_seat *seats) {
    earlier_counts counts = {0};
    for (size_t row = 0; row < earlier->rows.row_count; row++) {
        const passenger *member = seats[row].who.member;
        if (!member)
            continue;

        const char *name = earlier->names[row];
        counts.matched++;
        counts.renamed += *name && *member->name && !text_same(name, member->name);
        if (!member->earlier || member->on_lap)
            continue;

        seat_id seat = seats[row].today;
        counts.seated++;
        if (member->held != NO_SEAT)
            counts.held++;
        else if (seat != NO_SEAT && cabin_row_of(plane, seat)->taken & BIT_OF(seat))
            counts.taken++;
    }
    return counts;
}

static bool is_given_as_both(const option_values *options) {
    const input *bookings = option_file(options, OPTION_BOOKINGS, 0);
    const input *earlier = option_file(options, OPTION_FROM, 0);
    return bookings && bookings->size == earlier->size && memcmp(bookings->bytes, earlier->bytes, earlier->size) == 0;
}

void earlier_warn_of_doubts(const seat_input *given, const bookings_table *earlier, const old_seat *seats,
                            workspace *work) {
    const table *rows = &earlier->rows;
    earlier_counts counts = count_seats(&given->trip.cabin, earlier, seats);
    notes *warnings = &work->warnings;
    if (given->trip.passenger_count == 0)
        return;

    if (counts.matched == 0)
        note(warnings,
             "Nobody in %s is in the bookings, by ID or by booking and name, so all were seated afresh. See that it is "
             "the right file.",
             rows->file);
    else if (table_column_is_empty(rows, rows->column_of[COLUMN_SEAT]))
        note(warnings, "Nobody in %s has a seat, so all were seated afresh. See that it is the right file.",
             rows->file);

    bool may_go_by_id = table_seek(rows, COLUMN_ID, TABLE_ABSENT) != TABLE_ABSENT;
    if (may_go_by_id && counts.renamed > 1 && counts.renamed * 2 > counts.matched)
        note(warnings,
             "%s has another name for %zu of the %zu passengers who were found in it. If its IDs only number the rows, "
             "add --column id= to go by booking and name.",
             rows->file, counts.renamed, counts.matched);

    if (counts.held > 0 && is_given_as_both(&work->options))
        note(warnings,
             "%s is also the bookings, where a seat is held, so nobody who has one can move. To let them, leave out "
             "--bookings.",
             rows->file);

    if (counts.taken >= MANY_TAKEN || (counts.taken > 1 && counts.taken * 2 >= counts.seated))
        note(
            warnings,
            "%zu of the seats in %s show as taken on the map, so those passengers must move. If the seats are taken by "
            "these same people, hold them: give that file as --bookings.",
            counts.taken, rows->file);
}
