#include "format/seat/check.h"

#include "format/map/answer.h"
#include "format/seat/bookings/same_passengers.h"
#include "format/seat/text.h"
#include "seat/audit/audit.h"

enum { LETTERS = 26 };

/* The contest's checker needs only the text, but the picture needs the passengers in their seats. */
static void take_letters(flight *trip, text_span text) {
    for (uint32_t row = 0; row < trip->cabin.row_count; row++) {
        text_span word = text_take_word(&text);
        FOR_EACH_COLUMN(column, trip->cabin.rows[row].seats) {
            size_t index = column < word.size ? (size_t)(word.bytes[column] - 'a') : SIZE_MAX;
            if (index < trip->booking_count)
                trip->bookings[index].members->seat = SEAT_AT(row, column);
        }
    }
}

/* The letter of the last row of the table that has this seat, or 0. */
static char letter_in_seat(const table *rows, const cabin *plane, seat_id seat) {
    char buffer[SEAT_NAME_SIZE];
    const char *name = cabin_seat_name(plane, seat, buffer);
    char letter = 0;
    for (size_t row = 0; row < MIN(rows->row_count, LETTERS); row++)
        if (text_same(table_value(rows, row, COLUMN_SEAT), name))
            letter = (char)('a' + row);
    return letter;
}

/* The contest's checker reads the contest's text, so a table is drawn as that first. */
static gw_status draw_table(const flight *trip, workspace *work, const input *answer, input *drawn, gw_reason *why) {
    const cabin *plane = &trip->cabin;
    bookings_table list;
    seat_answer nobody = {0};
    char *text;
    TRY(seat_input_open_table(work, answer, true, &list, why));
    TRY(seat_answer_index(&nobody, trip, &work->memory, why));
    TRY_NEW(text, plane->row_count * (plane->rows->layout->width + 1), &work->memory, why);

    char *marks = text;
    for (uint32_t row = 0; row < plane->row_count; row++) {
        assert(plane->rows[row].layout == plane->rows->layout);
        seat_mark_row(&nobody, row, marks);
        FOR_EACH_COLUMN(column, plane->rows[row].seats) {
            char letter = letter_in_seat(&list.rows, plane, SEAT_AT(row, column));
            if (letter)
                marks[column] = letter;
        }
        marks += plane->rows[row].layout->width;
        *marks++ = '\n';
    }

    *drawn = (input){answer->name, text, (size_t)(marks - text)};
    return GW_OK;
}

static gw_status check_by_contest(flight *trip, workspace *work, const input *answer, gw_reason *why) {
    input plain;
    if (file_is_sheet(answer))
        TRY(draw_table(trip, work, answer, &plain, why));
    else
        TRY(workspace_plain_text(work, answer, &plain, why));

    take_letters(trip, (text_span){plain.bytes, plain.size});
    return contest_input_judge_text(work->contest, &plain, why);
}

static gw_status take_seats(seat_input *given, const bookings_table *listed, pool *owner, gw_reason *why) {
    const table *answer = &listed->rows;
    passenger_lists lists = {.bookings = given->list, .count = given->trip.passenger_count, .answer = listed};
    size_t *passenger_of;
    TRY(table_require(answer, COLUMN_SEAT, why));
    TRY(find_same_passengers(lists, owner, &passenger_of, why));

    seat_answer expected = {0};
    TRY(seat_answer_index(&expected, &given->trip, owner, why));
    for (size_t row = 0; row < given->trip.passenger_count; row++)
        expected.travellers[row].member->seat = NO_SEAT;

    for (size_t row = 0; row < answer->row_count; row++) {
        size_t found = passenger_of[row];
        if (found == SIZE_MAX)
            return FAIL_AT(why, GW_INVALID, answer->file, table_line(answer, row), GW_CODE_PASSENGER,
                           "this passenger is not in the bookings, or is listed once too often");

        const char *name = table_value(answer, row, COLUMN_SEAT);
        seat_id seat = *name ? cabin_map_find(&given->map, text_of(name)) : NO_SEAT;
        if (*name && seat == NO_SEAT)
            return FAIL_AT(why, GW_INVALID, answer->file, table_line(answer, row), GW_CODE_SEAT,
                           "the cabin has no seat '%.40s'", name);
        expected.travellers[found].member->seat = seat;
    }
    return GW_OK;
}

static bool names_passengers(const option_values *options) {
    return option_given(options, OPTION_BOOKINGS) || option_given(options, OPTION_PASSENGERS) ||
           option_given(options, OPTION_FROM);
}

static gw_status check_by_audit(seat_input *given, workspace *work, const input *answer, gw_reason *why) {
    const option_values *options = &work->options;
    bookings_table own;
    bool is_read_already = !names_passengers(options);
    if (!is_read_already)
        TRY(seat_input_open_table(work, answer, true, &own, why));
    assert(given->list || !is_read_already);
    TRY(take_seats(given, is_read_already ? given->list : &own, &work->memory, why));

    bool is_best_effort = option_given(options, OPTION_BEST_EFFORT);
    bool is_planned = option_given(options, OPTION_BOOKINGS) && !option_given(options, OPTION_AS_BOOKED);
    audit_options how = {
        .allows_unseated = is_best_effort,
        .knew_later_needs = is_planned && !is_best_effort,
        .warnings = &work->warnings,
    };
    return audit_flight(&given->trip, how, why);
}

static gw_status take_passengers(seat_input *given, workspace *work, const input *answer, gw_reason *why) {
    gw_status status = seat_input_read_bookings(given, work, answer, true, why);
    if (status == GW_OK)
        return GW_OK;

    /* What was read of them may be in part only. */
    given->list = NULL;
    given->trip.booking_count = 0;
    given->trip.passenger_count = 0;

    /* A missing or unclear date is mended in the options, so it is no fault of the answer's. */
    gw_code code = gw_reason_code(why);
    bool is_about_options = code == GW_CODE_DATE || code == GW_CODE_DATE_ORDER || code == GW_CODE_OPTION;
    return is_about_options ? status : answer_verdict(status, why);
}

gw_status seat_check_file(seat_input *given, workspace *work, const input *answer, gw_reason *why) {
    if (work->contest)
        return answer_verdict(check_by_contest(&given->trip, work, answer, why), why);

    if (!names_passengers(&work->options))
        TRY(take_passengers(given, work, answer, why));
    return answer_verdict(check_by_audit(given, work, answer, why), why);
}
