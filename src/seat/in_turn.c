/* A booking takes the seats that cost least. If none are found, the complete search decides, for that booking alone. */
#include "seat/in_turn.h"

#include <string.h>

#include "base/steering.h"
#include "seat/claims.h"
#include "seat/party.h"
#include "seat/proofs.h"

enum { BOOKINGS_A_POLL = 64, ROOMY_PERCENT = 12 };

static gw_status try_booking(cabin_load *load, booking *party, uint64_t seed, const char *method, bool *is_seated,
                             gw_reason *why) {
    rng noise = rng_from(seed, load->aboard);
    bool is_roomy = 100 * load->aboard < ROOMY_PERCENT * (load->aboard + load->open_count);
    party_manner manner = {is_roomy ? CROWDING_ROOMY : CROWDING_TIGHT, seed ? &noise : NULL};
    int64_t cost = 0;
    if (!steer_to(load->limits, method, true))
        return GW_OK;

    await_access(load, party);
    gw_status status = party_seat(load, party, manner, &cost, is_seated, why);
    memset(load->awaiting_access, 0, sizeof load->awaiting_access);
    if (*is_seated)
        steer_note(load->limits, method);
    return status;
}

gw_status seat_booking(cabin_load *load, booking *party, uint64_t seed, gw_reason *why) {
    bool is_seated = false;
    reopen_claims(party);
    TRY(try_booking(load, party, seed, "planning", &is_seated, why));
    if (is_seated)
        return GW_OK;

    load->work += load->plane->row_count; /* counting reads every row */
    TRY(load_poll(load, why));
    TRY(seat_refuse_by_counting(load, party, 1, why));
    TRY(seat_one_by_clauses(load, party, why));
    if (has_waived_claim(load, party))
        TRY(try_booking(load, party, seed, "replanning", &is_seated, why));
    if (is_seated)
        return GW_OK;

    take_proposed_seats(load, party);
    gw_status status = seat_the_rest(load, party, why);
    FOR_EACH_MEMBER(member, party)
        if (status != GW_OK && member->proposed != NO_SEAT)
            load_rise(load, member);
    return status;
}

gw_status seat_in_turn(cabin_load *load, uint64_t seed, gw_reason *why) {
    const flight *trip = load->trip;
    for (size_t i = 0; i < trip->booking_count; i++) {
        TRY(seat_booking(load, &trip->bookings[i], seed, why));
        if (i % BOOKINGS_A_POLL == 0) {
            budget_report(load->limits, "seating", (double)i / (double)trip->booking_count);
            TRY(budget_poll(load->limits, why));
        }
    }
    return GW_OK;
}

gw_status seat_those_who_fit(cabin_load *load, uint64_t seed, gw_reason *why) {
    const flight *trip = load->trip;
    gw_status outcome = GW_OK;
    gw_reason reason;
    for (size_t i = 0; i < trip->booking_count; i++) {
        booking *party = &trip->bookings[i];
        if (outcome != GW_OK && !load->open_count && !party->has_child)
            continue;

        budget_report(load->limits, "seating", (double)i / (double)trip->booking_count);
        bool is_late = !budget_has_time(load->limits);
        budget_hold_back(load->limits); /* so that one hard booking leaves some time for the rest */
        gw_status status = seat_booking(load, party, seed, &reason);
        budget_release(load->limits);
        if (status == GW_OK)
            continue;

        if (outcome == GW_OK || !is_refusal(status)) {
            outcome = status;
            *why = reason;
        }
        if (!is_refusal(status) || (is_late && status == GW_UNDECIDED))
            break;
    }
    return outcome;
}
