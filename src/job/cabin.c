/* The live cabin's public calls. It opens by solving its job, and a result is that job solved again with the cabin's
 * own CSV for bookings. So a result has just the warnings that the command would give, and shares nothing that changes.
 */
#include "base/heap.h"
#include "format/seat/ledger/changes.h"
#include "format/seat/ledger/start.h"
#include "format/seat/ledger/warnings.h"
#include "format/seat/view.h"
#include "job/result.h"

struct gw_cabin {
    gw_job *job; /* a copy, since the caller may change theirs */
    workspace work;
    seat_outcome opened;
    ledger book;
    notes losses; /* what opening the bookings warned of, and their CSV cannot show */
};

/* In warnings, whose lines are those of the CSV. */
static const char csv_name[] = "the cabin's CSV";

static gw_status refuse_other_jobs(workspace *work, gw_reason *why) {
    const option_values *options = &work->options;
    TRY(workspace_find_contest(work, NULL, why));
    if (options->kind != GW_SEAT || work->contest || option_given(options, OPTION_PASSENGERS))
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION,
                    "a live cabin needs a seat job with a cabin's map, and perhaps bookings; add other passengers with "
                    "gw_cabin_seat");

    if (option_given(options, OPTION_FROM))
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION,
                    "a live cabin moves nobody by itself; solve the job with --from first, and open the cabin with "
                    "that answer's CSV as its bookings");
    return GW_OK;
}

/* The caller frees `csv`, even on failure. */
static gw_status write_csv(const gw_cabin *self, gw_buffer *csv, gw_reason *why) {
    gw_status status = ledger_write(&self->book, gw_to_buffer(csv), why);
    return status == GW_IO_ERROR ? FAIL_NO_MEMORY(why) : status;
}

/* The warnings that the cabin's CSV will not get again are kept apart, as its losses. */
static gw_status read_bookings(gw_cabin *self, const input *bookings, gw_reason *why) {
    workspace *work = &self->work;
    seat_input *given = &self->opened.given;
    table_request request = {.form = &bookings_form};
    TRY(workspace_choose_columns(work, &request, 1, why));

    read_context context = workspace_reading(work);
    context.lasting = context.warnings;
    context.warnings = &self->losses;
    TRY_NEW(given->list, 1, &work->memory, why);
    TRY(bookings_open(bookings, &request, &context, given->list, why));
    if (self->losses.failed)
        return FAIL_NO_MEMORY(why);
    return seat_input_take_bookings(given, work, false, why);
}

/* Only a table has dates of birth, so a cabin that opens with none has never been refused for its day of travel. */
static void drop_needless_bad_date(option_values *options) {
    date day;
    gw_reason unwanted;
    if (!option_given(options, OPTION_BOOKINGS) &&
        date_from_option(option_text(options, OPTION_DATE, 0), &day, &unwanted) != GW_OK)
        options->settings[OPTION_DATE].count = 0;
}

static gw_status open_cabin(gw_cabin *self, const gw_job *job, gw_reason *why) {
    TRY(job_copy(job, &self->job, why));

    /* Everyone on board has a seat, and nothing says yet in which formats a result will be wanted. */
    self->job->options.settings[OPTION_BEST_EFFORT].count = 0;
    self->job->expected_formats = 0;
    drop_needless_bad_date(&self->job->options);

    workspace *work = &self->work;
    seat_input *given = &self->opened.given;
    workspace_open(work, self->job, PURPOSE_SOLVE);
    TRY(refuse_other_jobs(work, why));

    TRY(seat_input_read_cabin(given, work, why));
    const input *bookings = option_file(&work->options, OPTION_BOOKINGS, 0);
    if (bookings) {
        TRY(read_bookings(self, bookings, why));
        TRY(seat_job.solve(&self->opened, work, why));
    }
    return ledger_start(&self->book, given, work, why);
}

gw_status gw_cabin_open(gw_job *job, gw_cabin **made, gw_reason *why) {
    gw_reason unwanted;
    why = why ? why : &unwanted;
    *made = NULL;
    gw_cabin *self = heap_zeroed(sizeof *self);
    if (!self)
        return FAIL_NO_MEMORY(why);

    gw_status status = open_cabin(self, job, why);
    if (status == GW_OK)
        *made = self;
    else
        gw_cabin_free(self);
    return status;
}

void gw_cabin_free(gw_cabin *self) {
    if (!self)
        return;

    notes_free(&self->losses);
    workspace_close(&self->work);
    gw_job_free(self->job);
    heap_free(self);
}

gw_status gw_cabin_seat(gw_cabin *self, const char *code, const gw_passenger *passengers, size_t count,
                        gw_seat_name *seats, gw_reason *why) {
    gw_reason unwanted;
    why = why ? why : &unwanted;
    if (!code || !*code || count < 1 || count > FLIGHT_MOST_PASSENGERS)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_BOOKING, "a booking needs a name, and from 1 to %d passengers",
                    FLIGHT_MOST_PASSENGERS);

    pool scratch = {0};
    gw_status status = ledger_add(&self->book, code, passengers, (uint32_t)count, seats, &scratch, why);
    pool_free(&scratch);
    return status;
}

/* With no seat, one would be chosen. */
static gw_status require_seat(const char *seat, gw_reason *why) {
    if (seat && text_trim(text_of(seat)).size > 0)
        return GW_OK;
    return FAIL(why, GW_BAD_INPUT, GW_CODE_SEAT, "no seat is named; give one, such as 12C");
}

gw_status gw_cabin_hold(gw_cabin *self, const char *code, const char *seat, gw_reason *why) {
    gw_reason unwanted;
    why = why ? why : &unwanted;
    TRY(require_seat(seat, why));
    return gw_cabin_seat(self, code, &(gw_passenger){.seat = seat}, 1, NULL, why);
}

gw_status gw_cabin_move(gw_cabin *self, const char *code, const char *name, const char *seat, gw_reason *why) {
    gw_reason unwanted;
    why = why ? why : &unwanted;
    TRY(require_seat(seat, why));

    pool scratch = {0};
    gw_status status = ledger_move(&self->book, (passenger_words){code, name}, seat, &scratch, why);
    pool_free(&scratch);
    return status;
}

gw_status gw_cabin_remove(gw_cabin *self, const char *code, const char *name, gw_reason *why) {
    gw_reason unwanted;
    pool scratch = {0};
    gw_status status = ledger_remove(&self->book, (passenger_words){code, name}, &scratch, why ? why : &unwanted);
    pool_free(&scratch);
    return status;
}

gw_status gw_cabin_release(gw_cabin *self, const char *code, gw_reason *why) {
    gw_reason unwanted;
    pool scratch = {0};
    gw_status status = ledger_cancel(&self->book, code, &scratch, why ? why : &unwanted);
    pool_free(&scratch);
    return status;
}

gw_balance gw_cabin_balance(const gw_cabin *self) {
    seat_balance balance = flight_balance(self->book.live.trip);
    return (gw_balance){
        .left = balance.left,
        .right = balance.right,
        .front = balance.front,
        .back = balance.back,
        .free_seats = self->book.live.load.open_count,
    };
}

static gw_status add_own_warnings(const gw_cabin *self, notes *warnings, gw_reason *why) {
    TRY(ledger_warn(&self->book, warnings, why));
    for (text_lines lines = {.rest = text_of(notes_text(&self->losses))}; text_next_line(&lines);)
        note(warnings, "%.*s", (int)lines.line.size, lines.line.bytes);
    return warnings->failed ? FAIL_NO_MEMORY(why) : GW_OK;
}

gw_status gw_cabin_result(const gw_cabin *self, gw_result **result, gw_reason *why) {
    gw_reason unwanted;
    why = why ? why : &unwanted;
    *result = NULL;

    gw_buffer csv = {0};
    gw_status status = write_csv(self, &csv, why);
    if (status == GW_OK)
        status = solve_with_bookings(self->job, csv_name, gw_from_bytes(csv.bytes, csv.size), result, why);
    gw_buffer_free(&csv);

    if (status == GW_OK)
        status = add_own_warnings(self, &(*result)->run.work.warnings, why);
    if (status != GW_OK) {
        gw_result_free(*result);
        *result = NULL;
    }
    return status;
}
