/* `seat`: from its options, to its flight, to its engine. */
#include "format/seat/check.h"
#include "format/seat/earlier/earlier.h"
#include "format/seat/moves.h"
#include "format/seat/shortfalls.h"
#include "format/seat/view.h"
#include "format/seat/words.h"
#include "job/job_type.h"
#include "seat/advice.h"

static gw_status read_problem(void *state, workspace *work, gw_reason *why) {
    seat_input *given = &((seat_outcome *)state)->given;
    TRY(seat_input_read(given, work, why));
    return option_given(&work->options, OPTION_FROM) ? seat_read_revision(given, work, why) : GW_OK;
}

static seating_options options_of(const workspace *work) {
    return (seating_options){
        .as_booked = option_given(&work->options, OPTION_AS_BOOKED),
        .best_effort = option_given(&work->options, OPTION_BEST_EFFORT) && work->purpose != PURPOSE_TRIAL,
        .seed = option_number(&work->options, OPTION_SEED),
    };
}

static gw_status solve(void *state, workspace *work, gw_reason *why) {
    seat_outcome *self = state;
    seat_answer *answer = &self->answer;
    gw_status status =
        seat_solve(&self->given.trip, options_of(work), &work->budget, &work->memory, &work->warnings, answer, why);

    if (status != GW_OK && answer->is_best_effort && !budget_has_time(&work->budget))
        note(&work->warnings, "Time ran out during the best effort, so some who have no seat may yet fit.");
    if (status != GW_OK && !answer->is_best_effort)
        return status;

    if (seat_moves_rest_on_guess(&self->given, answer))
        answer->has_fewest_moves = false;

    seat_note_answer(answer, &work->summary);
    seat_note_unseated(answer, &work->summary);
    seat_warn_of_doubtful_payments(&self->given, &work->warnings);
    seat_warn_of_paid_seats(answer, &work->warnings);
    if (answer->trip->is_revision)
        seat_note_moves(&self->given, answer, &work->summary);
    return status;
}

static gw_status check(void *state, workspace *work, const char *name, gw_source answer, gw_reason *why) {
    seat_outcome *self = state;
    input file;
    TRY(input_read(name, answer, &work->memory, &file, why));

    /* A wrong answer is drawn too. */
    gw_status verdict = seat_check_file(&self->given, work, &file, why);
    TRY(seat_answer_index(&self->answer, &self->given.trip, &work->memory, why));
    if (verdict == GW_OK && self->given.trip.is_revision)
        seat_note_moves(&self->given, &self->answer, &work->summary);
    return verdict;
}

static gw_status propose(const void *state, const workspace *work, advice_list *advice, gw_reason *why) {
    enum { FAMILY_PLANNING, FAMILY_PASSENGERS };
    seat_mends mends = seat_propose(&((const seat_outcome *)state)->given.trip, options_of(work));

    if (mends.plans_together) {
        TRY(advice_add(advice, FAMILY_PLANNING, why, "plan all the bookings together"));
        TRY(advice_drop(advice, OPTION_AS_BOOKED, why));
    }
    if (mends.single_adults > 0 && option_given(&work->options, OPTION_PASSENGERS)) {
        TRY(advice_add(advice, FAMILY_PASSENGERS, why, "seat only %" PRIu64 " passenger%s", mends.single_adults,
                       PLURAL(mends.single_adults)));
        TRY(advice_set_number(advice, OPTION_PASSENGERS, mends.single_adults, why));
    }
    return GW_OK;
}

const job_type seat_job = {
    .state_size = sizeof(seat_outcome),
    .read = read_problem,
    .solve = solve,
    .check = check,
    .propose = propose,
    .view = &seat_view,
};
