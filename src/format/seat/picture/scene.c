#include "format/seat/picture/scene.h"

#include "format/seat/picture/chart.h"
#include "format/seat/picture/legend.h"
#include "format/seat/picture/passenger_lists.h"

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
    drawing->style = answer->trip->form == SEAT_FORM_LETTERS ? STYLE_CABIN : STYLE_SEATS;

    sitters *seated;
    TRY_NEW(seated, 1, drawing->memory, why);
    TRY(sitters_list(seated, answer, drawing->memory, why));

    TRY(seat_add_chart(seated, drawing, why));
    TRY(seat_add_legend(answer->trip, drawing, why));
    TRY(add_headings(answer, drawing, why));
    return drawing->wants_lists ? add_passenger_lists(seated, drawing, why) : GW_OK;
}
