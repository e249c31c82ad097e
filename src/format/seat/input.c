#include "format/seat/input.h"

#include "format/seat/bookings/holds.h"
#include "format/seat/picture/chart.h"
#include "format/text/date_text.h"
#include "format/text/letter.h"

static void start_flight(flight *trip, const option_values *options) {
    trip->exit_age = (unsigned)option_number(options, OPTION_EXIT_AGE);
    trip->child_under = (unsigned)option_number(options, OPTION_CHILD_UNDER);
    trip->file = "the booking";
}

gw_status seat_input_read_cabin(seat_input *self, workspace *work, gw_reason *why) {
    const input *file = option_file(&work->options, OPTION_MAP, 0);
    if (!file)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION, "there is no cabin; give its map");

    start_flight(&self->trip, &work->options);
    self->map = (cabin_map){
        .plane = &self->trip.cabin,
        .file = file->name,
        .owner = &work->memory,
        .context = workspace_reading(work),
    };
    return cabin_map_read(&self->map, file, option_number(&work->options, OPTION_SEGMENT), why);
}

gw_status seat_input_open_table(workspace *work, const input *file, bool is_answer, bookings_table *list,
                                gw_reason *why) {
    table_request request = {.form = &bookings_form, .is_answer = is_answer};
    TRY(workspace_choose_columns(work, &request, 1, why));

    read_context context = workspace_reading(work);
    return bookings_open(file, &request, &context, list, why);
}

gw_status seat_input_take_bookings(seat_input *self, workspace *work, bool is_answer, gw_reason *why) {
    bookings_reader reading = {
        .trip = &self->trip,
        .map = &self->map,
        .is_answer = is_answer,
        .awaits_earlier_seats = option_given(&work->options, OPTION_FROM),
        .context = workspace_reading(work),
    };
    TRY(date_from_option(option_text(&work->options, OPTION_DATE, 0), &reading.day, why));
    TRY(date_order_from_option(option_text(&work->options, OPTION_DATE_ORDER, 0), &reading.order, why));
    TRY(bookings_read(&reading, self->list, why));
    return bookings_refuse_seats_held_twice(&self->trip, &work->memory, why);
}

gw_status seat_input_read_bookings(seat_input *self, workspace *work, const input *file, bool is_answer,
                                   gw_reason *why) {
    TRY_NEW(self->list, 1, &work->memory, why);
    TRY(seat_input_open_table(work, file, is_answer, self->list, why));
    return seat_input_take_bookings(self, work, is_answer, why);
}

static gw_status take_posed_flight(flight *trip, workspace *work, gw_reason *why) {
    const posed_problem *posed = &work->contest->posed;
    start_flight(trip, &work->options);
    trip->cabin = posed->cabin;
    trip->rule = posed->rule;
    trip->form = posed->form;
    TRY(workspace_expect_picture(work, seat_chart_extent(&trip->cabin), why));

    TRY(bookings_invent(trip, posed->passengers, &work->memory, why));
    for (size_t i = 0; i < trip->booking_count && trip->form == SEAT_FORM_LETTERS; i++)
        trip->bookings[i].members->name = text_of_letter((char)('a' + i));
    return GW_OK;
}

gw_status seat_input_read(seat_input *self, workspace *work, gw_reason *why) {
    if (work->contest)
        return take_posed_flight(&self->trip, work, why);

    const option_values *options = &work->options;
    TRY(seat_input_read_cabin(self, work, why));
    TRY(workspace_expect_picture(work, seat_chart_extent(&self->trip.cabin), why));

    if (option_given(options, OPTION_FROM))
        return GW_OK;
    if (option_given(options, OPTION_BOOKINGS))
        return seat_input_read_bookings(self, work, option_file(options, OPTION_BOOKINGS, 0), false, why);
    if (work->purpose != PURPOSE_CHECK)
        TRY(workspace_choose_columns(work, NULL, 0, why));
    if (option_given(options, OPTION_PASSENGERS))
        return bookings_invent(&self->trip, (size_t)option_number(options, OPTION_PASSENGERS), &work->memory, why);
    return GW_OK;
}
