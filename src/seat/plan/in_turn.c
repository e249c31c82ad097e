/* A booking takes the seats that cost least. If none are found, the complete search decides, for that booking alone. */
#include "seat/plan/in_turn.h"

#include <string.h>

#include "base/steering.h"
#include "seat/party/party.h"
#include "seat/plan/claims.h"
#include "seat/proofs/escorts.h"
#include "seat/proofs/proofs.h"

enum { BOOKINGS_A_POLL = 64 };

/* Until the cabin is this full, the best seats go first. After that, runs are kept open for parties yet to come. */
enum { ROOMY_PERCENT = 12 };

static crowding crowding_of(const cabin_load *load) {
    uint64_t capacity = load->aboard + load->open_count;
    return 100 * load->aboard < ROOMY_PERCENT * capacity ? CROWDING_ROOMY : CROWDING_TIGHT;
}

/* Seats the booking by the heuristic, if that finds a way. `method` is the name by which a test steers this try. */
static gw_status try_booking(cabin_load *load, booking *party, uint64_t seed, const char *method, bool *is_seated,
                             gw_reason *why) {
    *is_seated = false;
    if (!steer_to(load->limits, method, true))
        return GW_OK;

    rng noise = rng_from(seed, load->aboard);
    party_manner manner = {.crowding = crowding_of(load), .noise = seed ? &noise : NULL};

    /* Nothing is known of later bookings, so the only claims that wait are this one's. */
    await_access(load, party);
    gw_status status = party_seat(load, party, manner, is_seated, why);
    memset(load->awaiting_access, 0, sizeof load->awaiting_access);

    if (*is_seated)
        steer_note(load->limits, method);
    return status;
}

/* Seats the whole booking as the complete search proposed, or on failure none of it. */
static gw_status seat_as_proposed(cabin_load *load, booking *party, gw_reason *why) {
    take_proposed_seats(load, party);
    gw_status status = seat_the_rest(load, party, why);
    if (status == GW_OK)
        return GW_OK;

    FOR_EACH_MEMBER(member, party)
        if (member->proposed != NO_SEAT)
            load_unseat(load, member);
    return status;
}

static gw_status search_for_booking(cabin_load *load, booking *party, uint64_t seed, gw_reason *why) {
    bool is_seated;
    reopen_claims(party);
    TRY(try_booking(load, party, seed, "planning", &is_seated, why));
    if (is_seated)
        return GW_OK;

    load->work += load->plane->row_count; /* counting reads every row */
    TRY(load_poll(load, why));
    TRY(seat_refuse_by_counting(load, party, 1, why));
    TRY(escorts_refuse_too_few(load, party, 1, why));

    bool has_waived;
    TRY(escorts_waive_claims(load, party, &has_waived, why));
    if (has_waived)
        TRY(try_booking(load, party, seed, "waiving", &is_seated, why));
    if (is_seated)
        return GW_OK;

    TRY(seat_one_by_clauses(load, party, why));

    /* The complete search knows nothing of comfort. If it waived a claim, that may be all that the heuristic failed on,
     * and so the heuristic gets another try. */
    if (has_waived_claim(load, party)) {
        TRY(try_booking(load, party, seed, "replanning", &is_seated, why));
        if (is_seated)
            return GW_OK;
    }
    return seat_as_proposed(load, party, why);
}

/* Are there open seats of both sorts, and enough of the unpaid for those of the booking who have not paid? */
static bool may_spare_paid_seats(const cabin_load *load, const booking *party) {
    uint64_t wanted = 0;
    FOR_EACH_MEMBER(member, party)
        wanted += member->seat == NO_SEAT && !member->on_lap && !member->has_paid;
    return load->open_paid > 0 && wanted > 0 && wanted <= load->open_count - load->open_paid;
}

static gw_status search_with_paid_barred(cabin_load *load, booking *party, uint64_t seed, gw_reason *why) {
    booking_bar_paid_seats(party, true);
    gw_status status = search_for_booking(load, party, seed, why);
    booking_bar_paid_seats(party, false);
    return status;
}

static void unseat_booking(cabin_load *load, booking *party) {
    FOR_EACH_MEMBER(member, party)
        if (member->held == NO_SEAT)
            load_unseat(load, member);
}

/* Access outranks payment, and a claim may have been waived only because the claimant's company was kept from the paid
 * seats nearby. So the booking is seated again with no bar, and that stands if it serves any such claim. */
static gw_status reconsider_bar(cabin_load *load, booking *party, uint64_t seed, gw_reason *why) {
    bool has_waived = false;
    FOR_EACH_MEMBER(member, party) {
        member->was_waived = member->claim == CLAIM_WAIVED && cabin_has_any(load->plane, TAG_ACCESSIBLE);
        has_waived |= member->was_waived;
    }
    if (!has_waived)
        return GW_OK;

    unseat_booking(load, party);
    gw_status status = search_for_booking(load, party, seed, why);
    if (status != GW_OK && !is_refusal(status))
        return status;

    FOR_EACH_MEMBER(member, party)
        if (status == GW_OK && member->was_waived && cabin_has_tag(load->plane, member->seat, TAG_ACCESSIBLE))
            return GW_OK;

    unseat_booking(load, party);
    return search_with_paid_barred(load, party, seed, why);
}

gw_status seat_booking(cabin_load *load, booking *party, uint64_t seed, gw_reason *why) {
    if (may_spare_paid_seats(load, party) && steer_to(load->limits, "paid-barred", true)) {
        gw_status status = search_with_paid_barred(load, party, seed, why);
        if (status == GW_OK)
            return reconsider_bar(load, party, seed, why);

        bool is_too_large = status == GW_UNDECIDED && gw_reason_code(why) == GW_CODE_SIZE;
        if (status != GW_IMPOSSIBLE && !is_too_large)
            return status;
    }
    return search_for_booking(load, party, seed, why);
}

static void report_progress(const cabin_load *load, size_t bookings_done) {
    budget_report(load->limits, "seating", (double)bookings_done / (double)load->trip->booking_count);
}

gw_status seat_in_turn(cabin_load *load, uint64_t seed, gw_reason *why) {
    const flight *trip = load->trip;
    for (size_t i = 0; i < trip->booking_count; i++) {
        TRY(seat_booking(load, &trip->bookings[i], seed, why));

        if (i % BOOKINGS_A_POLL == 0) {
            report_progress(load, i);
            TRY(budget_poll(load->limits, why));
        }
    }
    return GW_OK;
}

gw_status seat_those_who_fit(cabin_load *load, booking *const *order, uint64_t seed, gw_reason *why) {
    const flight *trip = load->trip;
    gw_status first_refusal = GW_OK;

    for (size_t i = 0; i < trip->booking_count; i++) {
        /* A full cabin can still take an infant on a lap. For anyone else, one refusal has said all there is. */
        booking *party = order ? order[i] : &trip->bookings[i];
        if (first_refusal != GW_OK && !load->open_count && !party->has_child)
            continue;

        report_progress(load, i);
        bool is_late = !budget_has_time(load->limits);

        gw_reason reason;
        budget_hold_back(load->limits); /* so that one hard booking leaves some time for the rest */
        gw_status status = seat_booking(load, party, seed, &reason);
        budget_release(load->limits);
        if (status == GW_OK)
            continue;

        if (!is_refusal(status)) {
            *why = reason;
            return status;
        }
        if (first_refusal == GW_OK) {
            *why = reason;
            first_refusal = status;
        }
        if (is_late && status == GW_UNDECIDED)
            break;
    }
    return first_refusal;
}
