/* Two aims are promises: a paid seat is given away only if there is no other way, and so is a seat that somebody could
 * keep. The planner is complete for rules, so these are first put to it as rules: paid seats bar those who have not
 * paid, and those who can stay hold their seats. Each such start gets a limited effort. */
#include "seat/plan/starts.h"

#include "base/steering.h"
#include "seat/audit/audit.h"
#include "seat/improve/improve.h"
#include "seat/party/group.h"
#include "seat/plan/claims.h"
#include "seat/plan/planner.h"
#include "seat/score.h"
#include "seat/staying.h"

/* A poll stands for about a millisecond. The tries themselves take some for each so many bookings. */
enum { POLLS_A_START = 500, BOOKINGS_A_POLL_MORE = 4 };

/* The improving search brings small bookings back to their seats well, and large ones poorly. */
typedef enum holding { HOLD_ALL, HOLD_LARGE_BOOKINGS, HOLD_NONE } holding;

typedef struct start {
    bool bars_paid;
    holding holds;
} start;

static const start starts[] = {
    {true, HOLD_ALL}, {true, HOLD_LARGE_BOOKINGS}, {true, HOLD_NONE}, {false, HOLD_ALL}, {false, HOLD_LARGE_BOOKINGS},
};

static bool is_held_in(holding holds, const booking *party) {
    return holds == HOLD_ALL || (holds == HOLD_LARGE_BOOKINGS && party->count > GROUP_MOST / 2);
}

static bool applies(const cabin_load *load, start pretence) {
    if (pretence.bars_paid && !(cabin_has_any(load->plane, TAG_PAID) && steer_to(load->limits, "paid-barred", true)))
        return false;
    if (pretence.holds == HOLD_NONE)
        return true;
    if (!load->trip->is_revision || !steer_to(load->limits, "staying", true))
        return false;

    FOR_EACH_BOOKING(party, load->trip)
        if (is_held_in(pretence.holds, party))
            return true;
    return false;
}

static gw_status pretend(const starter *self, start pretence, gw_reason *why) {
    cabin_load *load = self->load;
    load_reset(load);
    FOR_EACH_BOOKING(party, load->trip) {
        booking_bar_paid_seats(party, pretence.bars_paid);
        FOR_EACH_MEMBER(member, party)
            member->insists_on_adult = self->insists && self->insists[member->row];

        if (is_held_in(pretence.holds, party))
            TRY(staying_seat_stayers(load, party, why));
        FOR_EACH_MEMBER(member, party) {
            member->insists_on_adult |= member->held != member->seat;
            member->held = member->seat;
        }
    }
    return GW_OK;
}

static void stop_pretending(const flight *trip, const seat_id *held) {
    FOR_EACH_BOOKING(party, trip) {
        booking_bar_paid_seats(party, false);
        FOR_EACH_MEMBER(member, party) {
            member->insists_on_adult = false;
            member->held = held[member->row];
        }
    }
}

static gw_status plan_briefly(cabin_load *load, uint64_t seed, gw_reason *why) {
    budget *whole = load->limits;
    budget brief;
    budget_start_within(&brief, whole, POLLS_A_START + load->trip->booking_count / BOOKINGS_A_POLL_MORE);
    pool scratch = {.budget = &brief};

    load->limits = &brief;
    gw_status status = seat_by_planning(load, seed, &scratch, why);
    load->limits = whole;
    pool_free(&scratch);
    return status;
}

/* Is anyone who is free to move wronged over a paid seat, or worse, as over an accessible one? */
static bool owes_payment_or_more(const cabin_load *load) {
    FOR_EACH_BOOKING(party, load->trip)
        FOR_EACH_MEMBER(member, party)
            if (member->held == NO_SEAT && score_seat(load, party, member).duty >= DUTY_PAYER_UNSERVED)
                return true;
    return false;
}

/* Paid seats come before moves, so the search would move anyone to settle them, and might never find the way back. They
 * are first settled as far as they can be while the stayers hold their seats. */
static gw_status improve_around_stayers(cabin_load *load, uint64_t seed, gw_reason *why) {
    if (!cabin_has_any(load->plane, TAG_PAID) ||
        !steer_into(load->limits, "around-stayers", owes_payment_or_more(load)))
        return GW_OK;

    pool scratch = {.budget = load->limits};
    gw_status status = seat_improve(load, seed, &scratch, why);
    pool_free(&scratch);
    return status;
}

/* The planner does not look at a booking in which everyone holds a seat. */
static bool fails_insisting_child(const starter *self) {
    FOR_EACH_BOOKING(party, self->load->trip)
        FOR_EACH_MEMBER(member, party)
            if (self->insists[member->row] && !load_has_escort(self->load, party, member, member->seat))
                return true;
    return false;
}

static void note_start(const starter *self, start pretence) {
    const budget *limits = self->load->limits;
    if (self->insists)
        steer_note(limits, "adults-brought");
    if (pretence.bars_paid)
        steer_note(limits, "paid-barred");
    else if (pretence.holds != HOLD_NONE)
        steer_note(limits, "staying");
}

/* The rules are laxer for held seats, so what is found must still pass the auditor. */
static gw_status try_start(const starter *self, start pretence, bool *is_found, gw_reason *why) {
    cabin_load *load = self->load;
    gw_status status = pretend(self, pretence, why);
    if (status == GW_OK)
        status = plan_briefly(load, self->seed, why);
    if (status == GW_OK && self->insists && fails_insisting_child(self))
        status = GW_IMPOSSIBLE;
    if (status == GW_OK && pretence.holds != HOLD_NONE)
        status = improve_around_stayers(load, self->seed, why);
    stop_pretending(load->trip, self->held);
    if (status == GW_OK)
        status = audit_flight(load->trip, (audit_options){.knew_later_needs = true}, why);

    *is_found = status == GW_OK;
    if (status == GW_OK) {
        note_start(self, pretence);
        return GW_OK;
    }

    FOR_EACH_BOOKING(party, load->trip)
        reopen_claims(party);
    load_reset(load);
    bool has_only_failed = status == GW_IMPOSSIBLE || status == GW_UNDECIDED || status == GW_INVALID;
    return has_only_failed ? GW_OK : status;
}

gw_status starts_try_each(const starter *self, bool *is_found, gw_reason *why) {
    *is_found = false;
    for (size_t i = 0; i < COUNT_OF(starts) && !*is_found; i++)
        if (applies(self->load, starts[i]))
            TRY(try_start(self, starts[i], is_found, why));

    if (self->insists && !*is_found)
        return try_start(self, (start){.holds = HOLD_NONE}, is_found, why);
    return GW_OK;
}

gw_status starts_try_staying(const starter *self, bool *is_found, gw_reason *why) {
    return try_start(self, (start){.holds = HOLD_ALL}, is_found, why);
}
