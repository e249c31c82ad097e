/* The first method of the table that applies seats the flight. If it cannot, a best effort may follow. */
#include "seat/solve.h"

#include "seat/audit/audit.h"
#include "seat/contest_rule.h"
#include "seat/plan/in_turn.h"
#include "seat/plan/leaving.h"
#include "seat/plan/together.h"
#include "seat/staying.h"

static const char IN_TURN[] = "booking by booking";

static bool has_airline_rule(const flight *trip, seating_options options) {
    (void)options;
    return trip->rule == SEAT_RULE_AIRLINE;
}

static bool is_revised_as_booked(const flight *trip, seating_options options) {
    return trip->is_revision && options.as_booked;
}

static bool is_as_booked(const flight *trip, seating_options options) {
    (void)trip;
    return options.as_booked;
}

static gw_status search_in_turn(cabin_load *load, uint64_t seed, pool *scratch, gw_reason *why) {
    (void)scratch;
    return seat_in_turn(load, seed, why);
}

typedef struct seat_method {
    const char *in_words;
    bool (*applies)(const flight *trip, seating_options options); /* NULL if always */

    /* A row is either a construction, which cannot fail and is checked in the tests, or a search. */
    gw_status (*construct)(flight *trip, pool *scratch, gw_reason *why);
    gw_status (*search)(cabin_load *load, uint64_t seed, pool *scratch, gw_reason *why);
} seat_method;

static const seat_method methods[] = {
    {"by the contest's rule", has_airline_rule, .construct = seat_by_contest_rule},
    {"with new bookings in turn", is_revised_as_booked, .search = seat_newcomers_in_turn},
    {IN_TURN, is_as_booked, .search = search_in_turn},
    {"planned together", NULL, .search = seat_together},
};

static const seat_method *choose_method(const flight *trip, seating_options options) {
    const seat_method *method = methods;
    while (method->applies && !method->applies(trip, options))
        method++;
    return method;
}

/* After a refusal, which stays the outcome unless this meets an error. */
static gw_status make_best_effort(cabin_load *load, seating_options options, pool *scratch, gw_reason *why) {
    gw_reason later;
    gw_status status;
    if (load->trip->is_revision)
        status = seat_the_others(load, options.seed, options.as_booked, scratch, &later);
    else
        status = seat_those_who_fit(load, NULL, options.seed, &later);

    if (status != GW_OK && !is_refusal(status))
        *why = later;
    return why->status;
}

static gw_status search(const seat_method *method, cabin_load *load, seating_options options, pool *scratch,
                        notes *warnings, gw_reason *why) {
    bool is_revision = load->trip->is_revision;

    /* In turn, a best effort is the search itself, going on past those who do not fit. */
    if (options.as_booked && options.best_effort && !is_revision)
        return seat_those_who_fit(load, NULL, options.seed, why);

    if (options.best_effort)
        budget_hold_back(load->limits);
    gw_status status = method->search(load, options.seed, scratch, why);
    budget_release(load->limits);
    if (status == GW_OK)
        return GW_OK;

    load_reset(load);
    if (status == GW_IMPOSSIBLE && is_revision) /* a best effort's own answer lists them all */
        status = seat_name_those_left(load, scratch, options.best_effort ? NULL : warnings, why);
    if (options.best_effort && is_refusal(status))
        return make_best_effort(load, options, scratch, why);
    return status;
}

static gw_status run_method(const seat_method *method, flight *trip, seating_options options, pool *scratch,
                            notes *warnings, seat_answer *answer, gw_reason *why) {
    if (!method->search)
        return method->construct(trip, scratch, why);

    cabin_load load;
    TRY(load_open(&load, trip, scratch->budget, scratch, why));
    TRY(search(method, &load, options, scratch, warnings, why));
    answer->has_fewest_moves = trip->is_revision && staying_has_fewest_moves(&load);
    return GW_OK;
}

/* `status` is how the search ended, and `why` has its reason. Returns the outcome. */
static gw_status audit(const flight *trip, seating_options options, gw_status status, notes *warnings, gw_reason *why) {
    gw_reason fault;

    /* A best effort after the time limit may turn out to be a whole answer. */
    if (status == GW_UNDECIDED) {
        gw_status verdict = audit_flight(trip, (audit_options){.knew_later_needs = !options.as_booked}, &fault);
        if (verdict == GW_NO_MEMORY)
            return FAIL_NO_MEMORY(why);
        if (verdict == GW_OK)
            status = GW_OK;
    }

    audit_options how = {
        .allows_unseated = status != GW_OK,
        .knew_later_needs = status == GW_OK && !options.as_booked,
        .warnings = warnings,
    };
    gw_status verdict = audit_flight(trip, how, &fault);
    if (verdict == GW_OK)
        return status;

    *why = fault;
    return verdict == GW_INVALID ? reason_withhold(why, "a seating") : verdict;
}

gw_status seat_solve(flight *trip, seating_options options, budget *limits, pool *owner, notes *warnings,
                     seat_answer *answer, gw_reason *why) {
    const seat_method *method = choose_method(trip, options);
    pool scratch = {.budget = method->search ? limits : NULL};
    gw_status status = run_method(method, trip, options, &scratch, warnings, answer, why);
    pool_free(&scratch);
    if (status != GW_OK && !is_refusal(status))
        return status;

    TRY(seat_answer_index(answer, trip, owner, why));
    answer->method = status == GW_OK || trip->is_revision ? method->in_words : IN_TURN;
    answer->is_best_effort = status != GW_OK && options.best_effort;
    answer->is_audited = method->search && (status == GW_OK || answer->is_best_effort);
    return answer->is_audited ? audit(trip, options, status, warnings, why) : status;
}
