/* Where the seats are too few, bookings stay aboard whole, and in the order of their standing: first those whose seats
 * all still do, then the others that had seats, then new ones. Those who are aboard are planned as a flight of their
 * own, and then each of the rest is given a turn at what is left. */
#include "seat/plan/leaving.h"

#include <string.h>

#include "seat/plan/claims.h"
#include "seat/plan/in_turn.h"
#include "seat/plan/together.h"
#include "seat/proofs/proofs.h"
#include "seat/staying.h"

typedef enum standing { CAN_STAY, HAD_SEATS, IS_NEW, STANDINGS } standing;

/* What a message must keep free for its last name and its end. */
enum { BYTES_FOR_LAST_NAME = 200 };

/* The flight's bookings, in the order of their standing. */
typedef struct ranking {
    booking **parties;
    bool *is_aboard;
    size_t ends[STANDINGS]; /* where each standing's end */
    size_t count;
} ranking;

static standing standing_of(const cabin_load *load, const booking *party) {
    bool had_seat = false;
    bool can_stay = true;
    FOR_EACH_MEMBER(member, party) {
        had_seat |= member->earlier != NULL;
        can_stay &= member->held != NO_SEAT || staying_is_allowed(load, party, member);
    }

    if (can_stay)
        return CAN_STAY;
    return had_seat ? HAD_SEATS : IS_NEW;
}

static gw_status rank_bookings(const cabin_load *load, pool *scratch, ranking *self, gw_reason *why) {
    const flight *trip = load->trip;
    *self = (ranking){0};
    TRY_NEW(self->parties, trip->booking_count, scratch, why);
    TRY_NEW(self->is_aboard, trip->booking_count, scratch, why);

    for (standing rank = CAN_STAY; rank < STANDINGS; rank++) {
        FOR_EACH_BOOKING(party, trip)
            if (standing_of(load, party) == rank)
                self->parties[self->count++] = party;
        self->ends[rank] = self->count;
    }
    return GW_OK;
}

/* Replaces the booking with a copy that has only those who hold their seats. */
static gw_status keep_holders(booking *party, pool *scratch, gw_reason *why) {
    booking whole = *party;
    TRY_NEW(party->members, whole.count, scratch, why);
    party->count = 0;

    FOR_EACH_MEMBER(member, &whole)
        if (member->held != NO_SEAT) {
            party->members[party->count] = *member;
            party->members[party->count++].with = NOBODY;
        }
    return GW_OK;
}

/* The smaller flight shares its passengers with the real one, so they are seated in both. */
static gw_status plan_those_aboard(cabin_load *load, const ranking *ranks, uint64_t seed, pool *scratch,
                                   gw_reason *why) {
    const flight *trip = load->trip;
    flight smaller = *trip;
    TRY_NEW(smaller.bookings, trip->booking_count, scratch, why);

    for (size_t i = 0; i < ranks->count; i++) {
        booking *copy = &smaller.bookings[ranks->parties[i] - trip->bookings];
        *copy = *ranks->parties[i];
        reopen_claims(copy);
        if (!ranks->is_aboard[i])
            TRY(keep_holders(copy, scratch, why));
    }

    cabin_load own;
    load_reset(load);
    TRY(load_open(&own, &smaller, load->limits, scratch, why));
    gw_status status = seat_together(&own, seed, scratch, why);
    if (status == GW_OK)
        load_follow(load);
    else
        load_reset(load);
    return status;
}

gw_status seat_newcomers_in_turn(cabin_load *load, uint64_t seed, pool *scratch, gw_reason *why) {
    ranking ranks;
    TRY(rank_bookings(load, scratch, &ranks, why));
    for (size_t i = 0; i < ranks.ends[HAD_SEATS]; i++)
        ranks.is_aboard[i] = true;

    TRY(plan_those_aboard(load, &ranks, seed, scratch, why));
    return seat_in_turn(load, seed, why);
}

static void name_passenger(const booking *party, const passenger *member, size_t *unnamed, gw_reason *why) {
    if (strlen(why->message) + BYTES_FOR_LAST_NAME > sizeof why->message) {
        ++*unnamed;
        return;
    }

    char name[FLIGHT_NAME_SIZE];
    reason_append(why, "%s, ", flight_name(party, member, name));
}

static void warn_of_those_left(const ranking *ranks, notes *warnings) {
    for (size_t i = 0; i < ranks->count; i++)
        FOR_EACH_MEMBER(member, ranks->parties[i]) {
            if (ranks->is_aboard[i] || member->held != NO_SEAT)
                continue;

            char name[FLIGHT_NAME_SIZE];
            note(warnings, "There is no seat for %s.", flight_name(ranks->parties[i], member, name));
        }
}

gw_status seat_name_those_left(cabin_load *load, pool *scratch, notes *warnings, gw_reason *why) {
    ranking ranks;
    gw_reason shortage;
    TRY(rank_bookings(load, scratch, &ranks, why));
    if (!seat_admit_by_counting(load, ranks.parties, ranks.count, ranks.is_aboard, &shortage))
        return why->status;

    *why = shortage;
    reason_append(why, ", or leave out ");
    size_t unnamed = 0;
    for (size_t i = 0; i < ranks.count; i++)
        FOR_EACH_MEMBER(member, ranks.parties[i])
            if (!ranks.is_aboard[i] && member->held == NO_SEAT)
                name_passenger(ranks.parties[i], member, &unnamed, why);

    if (unnamed)
        reason_append(why, "and %zu more, ", unnamed);
    if (unnamed && warnings)
        warn_of_those_left(&ranks, warnings);
    reason_append(why, "as a best effort does");
    return GW_IMPOSSIBLE;
}

gw_status seat_the_others(cabin_load *load, uint64_t seed, bool as_booked, pool *scratch, gw_reason *why) {
    ranking ranks;
    TRY(rank_bookings(load, scratch, &ranks, why));
    seat_admit_by_counting(load, ranks.parties, ranks.count, ranks.is_aboard, why);

    /* Counting does not see everything. If those whom it admits cannot be seated, the lowest standing goes too. */
    gw_status status = GW_IMPOSSIBLE;
    for (int lowest = as_booked ? HAD_SEATS : IS_NEW; lowest >= CAN_STAY && is_refusal(status); lowest--) {
        for (size_t i = ranks.ends[lowest]; i < ranks.count; i++)
            ranks.is_aboard[i] = false;

        budget_hold_back(load->limits);
        status = plan_those_aboard(load, &ranks, seed, scratch, why);
        budget_release(load->limits);
    }
    if (status != GW_OK && !is_refusal(status))
        return status;

    status = seat_those_who_fit(load, ranks.parties, seed, why);
    return is_refusal(status) ? GW_OK : status;
}
