/* Two aims are promises: a paid seat is given away only if there is no other way, and so is a seat that somebody could
 * keep. The planner is complete for rules, so these are first put to it as rules: paid seats bar those who have not
 * paid, and those who can stay hold their seats. The planner gives each such start a limited effort, and the last
 * pretends nothing.
 *
 * An adult near a child whose seat is held outranks both. If a start lacked that, the search would buy it at any price.
 * So where a child waits for one, the starts are first made with that as a rule too. */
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
    bool brings_adults; /* to the children whose seats are held */
} start;

static const start starts[] = {
    {.bars_paid = true, .holds = HOLD_ALL},  {.bars_paid = true, .holds = HOLD_LARGE_BOOKINGS},
    {.bars_paid = true, .holds = HOLD_NONE}, {.holds = HOLD_ALL},
    {.holds = HOLD_LARGE_BOOKINGS},          {.holds = HOLD_NONE},
};

static bool lacks_adult(const cabin_load *load, const booking *party, const passenger *child) {
    return needs_adult_near(party, child) && !load_has_escort(load, party, child, child->seat);
}

/* Is this a held child, with no adult near, to whom one could still come? Only held passengers may be seated. */
static bool waits_for_adult(const cabin_load *load, const booking *party, const passenger *child) {
    if (child->held == NO_SEAT || party->count > COMPANY_MOST || !lacks_adult(load, party, child))
        return false;

    FOR_EACH_MEMBER(adult, party)
        if (adult->seat == NO_SEAT && may_escort(party, adult, child))
            return true;
    return false;
}

static bool has_waiting_child(const cabin_load *load) {
    FOR_EACH_BOOKING(party, load->trip)
        FOR_EACH_MEMBER(member, party)
            if (waits_for_adult(load, party, member))
                return true;
    return false;
}

/* The planner does not look at a booking in which everyone holds a seat. */
static bool fails_insisting_child(const cabin_load *load) {
    FOR_EACH_BOOKING(party, load->trip)
        FOR_EACH_MEMBER(member, party)
            if (member->insists_on_adult && party->count <= COMPANY_MOST && lacks_adult(load, party, member))
                return true;
    return false;
}

static bool is_held_in(holding holds, const booking *party) {
    return holds == HOLD_ALL || (holds == HOLD_LARGE_BOOKINGS && party->count > GROUP_MOST / 2);
}

static bool applies(const cabin_load *load, start pretence) {
    if (pretence.bars_paid && !(cabin_has_any(load->plane, TAG_PAID) && steer_to(load->limits, "paid-barred", true)))
        return false;
    if (pretence.holds == HOLD_NONE)
        return pretence.bars_paid || pretence.brings_adults;
    if (!load->trip->is_revision || !steer_to(load->limits, "staying", true))
        return false;

    FOR_EACH_BOOKING(party, load->trip)
        if (is_held_in(pretence.holds, party))
            return true;
    return false;
}

static gw_status pretend(cabin_load *load, start pretence, gw_reason *why) {
    load_reset(load);
    FOR_EACH_BOOKING(party, load->trip) {
        booking_bar_paid_seats(party, pretence.bars_paid);
        FOR_EACH_MEMBER(member, party)
            member->insists_on_adult = pretence.brings_adults && waits_for_adult(load, party, member);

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

static void note_start(const budget *limits, start pretence) {
    if (pretence.brings_adults)
        steer_note(limits, "adults-brought");
    if (pretence.bars_paid)
        steer_note(limits, "paid-barred");
    else if (pretence.holds != HOLD_NONE)
        steer_note(limits, "staying");
}

/* The rules are laxer for held seats, so what is found must still pass the auditor. */
static gw_status try_start(cabin_load *load, start pretence, const seat_id *held, uint64_t seed, bool *is_found,
                           gw_reason *why) {
    gw_status status = pretend(load, pretence, why);
    if (status == GW_OK)
        status = plan_briefly(load, seed, why);
    if (status == GW_OK && pretence.brings_adults && fails_insisting_child(load))
        status = GW_IMPOSSIBLE;
    if (status == GW_OK && pretence.holds != HOLD_NONE)
        status = improve_around_stayers(load, seed, why);
    stop_pretending(load->trip, held);
    if (status == GW_OK)
        status = audit_flight(load->trip, (audit_options){.knew_later_needs = true}, why);

    *is_found = status == GW_OK;
    if (status == GW_OK) {
        note_start(load->limits, pretence);
        return GW_OK;
    }

    FOR_EACH_BOOKING(party, load->trip)
        reopen_claims(party);
    load_reset(load);
    bool has_only_failed = status == GW_IMPOSSIBLE || status == GW_UNDECIDED || status == GW_INVALID;
    return has_only_failed ? GW_OK : status;
}

static gw_status try_starts(cabin_load *load, bool brings_adults, const seat_id *held, uint64_t seed, bool *is_found,
                            gw_reason *why) {
    for (size_t i = 0; i < COUNT_OF(starts) && !*is_found; i++) {
        start pretence = starts[i];
        pretence.brings_adults = brings_adults;
        if (applies(load, pretence))
            TRY(try_start(load, pretence, held, seed, is_found, why));
    }
    return GW_OK;
}

static gw_status find_start(cabin_load *load, const seat_id *held, uint64_t seed, pool *scratch, gw_reason *why) {
    bool is_found = false;
    if (has_waiting_child(load) && steer_to(load->limits, "adults-brought", true))
        TRY(try_starts(load, true, held, seed, &is_found, why));
    TRY(try_starts(load, false, held, seed, &is_found, why));
    return is_found ? GW_OK : seat_by_planning(load, seed, scratch, why);
}

static bool moves_and_gives_away(const cabin_load *load) {
    bool has_move = false;
    bool gives_away = false;
    FOR_EACH_BOOKING(party, load->trip)
        FOR_EACH_MEMBER(member, party) {
            bool owes_nothing = member->has_paid || member->on_lap || member->held != NO_SEAT;
            gives_away |= !owes_nothing && cabin_has_tag(load->plane, member->seat, TAG_PAID);
            has_move |= has_changed_seat(member);
        }
    return has_move && gives_away;
}

static int64_t duty_of_flight(const cabin_load *load) {
    int64_t duty = 0;
    FOR_EACH_BOOKING(party, load->trip) {
        if (party->count <= COMPANY_MOST)
            duty += score_party(load, party).duty;
        else
            FOR_EACH_MEMBER(member, party)
                duty += score_seat(load, party, member).duty;
    }
    return duty;
}

/* The bar does not keep a paid seat from someone who needs it for access. So a start can move people to spare paid
 * seats, and give one away after all. The stayers then get their turn, and the seating that owes less is kept. */
static gw_status compare_with_staying(cabin_load *load, const seat_id *held, uint64_t seed, pool *scratch,
                                      gw_reason *why) {
    seat_id *moved;
    TRY_NEW(moved, load->trip->passenger_count, scratch, why);
    flight_save_seats(load->trip, moved);
    int64_t duty_if_moved = duty_of_flight(load);

    FOR_EACH_BOOKING(party, load->trip)
        reopen_claims(party);
    bool is_found;
    TRY(try_start(load, (start){.holds = HOLD_ALL}, held, seed, &is_found, why));
    if (is_found && duty_of_flight(load) < duty_if_moved)
        return seat_improve(load, seed, scratch, why);

    flight_restore_seats(load->trip, moved);
    return GW_OK;
}

gw_status seat_together(cabin_load *load, uint64_t seed, pool *scratch, gw_reason *why) {
    seat_id *held;
    TRY_NEW(held, load->trip->passenger_count, scratch, why);
    flight_save_seats(load->trip, held);

    TRY(find_start(load, held, seed, scratch, why));
    TRY(seat_improve(load, seed, scratch, why));
    if (moves_and_gives_away(load) && steer_to(load->limits, "staying", true))
        return compare_with_staying(load, held, seed, scratch, why);
    return GW_OK;
}
