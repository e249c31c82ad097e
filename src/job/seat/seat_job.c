/* `seat`: reading the flight, and seating it. */
#include "job/seat/state.h"
#include "seat/audit.h"
#include "seat/solve.h"

static gw_status read_contest(gw_result *result, seat_state *self, gw_reason *why) {
    reader in = reader_open(result->contest.name, gw_from_bytes(result->contest.bytes, result->contest.size));
    scanner given = scan_start(&in, GW_BAD_INPUT, false);
    cabin *plane = &self->trip.cabin;
    const cabin_layout *layout;
    TRY(airline_read(&given, &self->contest, why));
    TRY(cabin_new_layout("ABC.DEF.GHI", AIRLINE_WIDTH, &result->memory, &layout, why));
    TRY_GROW(plane->rows, plane->row_capacity, self->contest.line_count, &result->memory, why);
    const char *cursor = self->contest.lines;
    for (uint32_t line = 0, number = 0; line < self->contest.line_count; line++) {
        const char *marks = airline_next_line(&cursor);
        cabin_row *row;
        TRY(cabin_add_row(plane, layout, &result->memory, &row, why));
        for (uint32_t column = 0; column < AIRLINE_WIDTH; column++) {
            row->seats |= (uint32_t)(marks[column] != '.') << column;
            row->taken |= (uint32_t)(marks[column] == '#') << column;
        }
        row->number = number += row->seats != 0;
        row->tagged[TAG_EXIT] = row->tagged[TAG_LEGROOM] = line && !row[-1].seats ? row->seats : 0;
    }
    cabin_finish(plane);
    TRY(bookings_invent(&self->trip, self->contest.passengers, &result->memory, why));
    FOR_EACH_BOOKING(party, &self->trip)
        party->members->name = picture_letter((char)('a' + party->members->row));
    return GW_OK;
}

gw_status seat_job_read_cabin(gw_result *result, gw_reason *why) {
    const gw_job *job = result->job;
    const input *file = option_file(&job->options, OPTION_MAP, 0);
    seat_state *self;
    TRY_NEW(self, 1, &result->memory, why);
    result->state = self;
    self->trip.exit_age = (unsigned)option_number(&job->options, OPTION_EXIT_AGE);
    self->trip.child_under = (unsigned)option_number(&job->options, OPTION_CHILD_UNDER);
    self->trip.file = "the booking";
    if (!file)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION, "there is no cabin; give its map");
    if (result->contest.bytes)
        return read_contest(result, self, why);
    self->map = (cabin_map){
        .plane = &self->trip.cabin, .file = file->name, .owner = &result->memory, .summary = &result->summary};
    return cabin_map_read(&self->map, file, option_number(&job->options, OPTION_SEGMENT), why);
}

gw_status seat_job_read_bookings(gw_result *result, const input *file, bool is_answer, gw_reason *why) {
    seat_state *self = result->state;
    bookings_reader list = {&self->trip,      &self->map,       .is_answer = is_answer, .owner = &result->memory,
                            &result->summary, &result->warnings};
    TRY(date_from_option(option_text(&result->job->options, OPTION_DATE, 0), &list.day, why));
    TRY(date_order_from_option(option_text(&result->job->options, OPTION_DATE_ORDER, 0), &list.order, why));
    TRY_NEW(self->rows, 1, &result->memory, why);
    TRY(bookings_open(file, &result->memory, &result->summary, self->rows, why));
    return bookings_read(&list, self->rows, why);
}

gw_status seat_job_read(gw_result *result, gw_reason *why) {
    const gw_job *job = result->job;
    TRY(options_refuse_both(&job->options, OPTION_BOOKINGS, OPTION_PASSENGERS, why));
    TRY(seat_job_read_cabin(result, why));
    seat_state *self = result->state;
    TRY(result_fit_pictures(result, seat_job_extent(&self->trip.cabin), why));
    if (option_given(&job->options, OPTION_BOOKINGS))
        return seat_job_read_bookings(result, option_file(&job->options, OPTION_BOOKINGS, 0), false, why);
    return option_given(&job->options, OPTION_PASSENGERS)
               ? bookings_invent(&self->trip, (size_t)option_number(&job->options, OPTION_PASSENGERS), &result->memory,
                                 why)
               : GW_OK;
}

gw_status seat_job_index(gw_result *result, gw_reason *why) {
    seat_state *self = result->state;
    TRY_NEW(self->by_row, self->trip.passenger_count, &result->memory, why);
    TRY_NEW(self->assigned, self->trip.cabin.row_count, &result->memory, why);
    FOR_EACH_BOOKING(party, &self->trip)
        FOR_EACH_MEMBER(member, party) {
            self->by_row[member->row] = (traveller){party, member};
            if (member->seat != NO_SEAT)
                self->assigned[ROW_OF(member->seat)] |= BIT_OF(member->seat);
        }
    result->can_draw = true;
    return GW_OK;
}

static void summarise(gw_result *result, bool as_booked) {
    const flight *trip = &((const seat_state *)result->state)->trip;
    size_t seated = 0, held = 0, parties = 0, together = 0;
    seat_balance balance = flight_balance(trip);
    FOR_EACH_BOOKING(party, trip) {
        parties += party->count > 1;
        together += party->count > 1 && seat_is_together(&trip->cabin, party);
        FOR_EACH_MEMBER(member, party) {
            seated += member->seat != NO_SEAT;
            held += member->held != NO_SEAT;
        }
    }
    note(&result->summary, "The cabin has %" PRIu64 " seats, %" PRIu64 " of them free on the map.",
         trip->cabin.seat_count, trip->cabin.free_count);
    if (!trip->passenger_count)
        return;
    note(&result->summary, "Seated %zu of %zu passengers (%zu held), %s; checked. %zu of %zu parties sit in one run.",
         seated, trip->passenger_count, held, as_booked ? "booking by booking" : "planned together", together, parties);
    note(&result->summary,
         "Balance: %" PRIu64 " left, %" PRIu64 " right; %" PRIu64 " front, %" PRIu64 " back. This is no load sheet.",
         balance.left, balance.right, balance.front, balance.back);
}

static gw_status solve(gw_result *result, gw_reason *why) {
    const gw_job *job = result->job;
    gw_reason fault;
    TRY(seat_job_read(result, why));
    seat_state *self = result->state;
    if (self->contest.lines) {
        TRY(flight_seat_by_contest_rule(&self->trip, &result->memory, why));
        note(&result->summary, "Seated %u passenger%s by the contest's rule.", self->contest.passengers,
             PLURAL(self->contest.passengers));
        return seat_job_index(result, why);
    }
    seating_options options = {option_given(&job->options, OPTION_AS_BOOKED),
                               option_given(&job->options, OPTION_BEST_EFFORT),
                               option_number(&job->options, OPTION_SEED)};
    gw_status status = seat_flight(&self->trip, options, &result->budget, why);
    if (status != GW_OK && status != GW_IMPOSSIBLE && status != GW_UNDECIDED)
        return status;
    if (seat_job_index(result, &fault) != GW_OK)
        return (*why = fault).status;
    if (status != GW_OK && !options.best_effort)
        return status;

    /* A best effort after the time limit may turn out to be a whole answer. */
    bool is_in_turn = options.as_booked || status != GW_OK;
    if (status == GW_UNDECIDED) {
        gw_status verdict = audit_flight(&self->trip, (audit_options){.knew_later_needs = !options.as_booked}, &fault);
        if (verdict == GW_NO_MEMORY)
            return FAIL_NO_MEMORY(why);
        if (verdict == GW_OK)
            status = GW_OK;
    }

    gw_status verdict = audit_flight(
        &self->trip, (audit_options){status != GW_OK, status == GW_OK && !options.as_booked, &result->warnings},
        &fault);
    if (verdict == GW_INVALID)
        return FAIL(why, GW_INTERNAL_ERROR, GW_CODE_INTERNAL,
                    "a seating that was found failed its check (%.600s); please report this, with the input",
                    fault.message);
    if (verdict != GW_OK)
        return (*why = fault).status;
    if (status != GW_OK && !budget_has_time(&result->budget))
        note(&result->warnings, "Time ran out during the best effort, so some who have no seat may yet fit.");
    result->has_output = true;
    summarise(result, is_in_turn);
    return status;
}

const job_type seat_job_type = {solve, seat_job_check, seat_job_write, seat_job_draw};
