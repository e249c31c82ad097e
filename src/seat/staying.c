#include "seat/staying.h"

#include "seat/score.h"

bool staying_is_allowed(const cabin_load *load, const booking *party, const passenger *member) {
    seat_id seat = earlier_seat_of(member);
    if (seat == NO_SEAT)
        return false;
    if (member->held != NO_SEAT)
        return member->held == seat;

    /* A lap may be in a seat that is held, and so not free. */
    uint32_t allowed = load_allowed(load, party, member, ROW_OF(seat));
    if (!member->on_lap)
        allowed &= row_free(cabin_row_of(load->plane, seat));
    return allowed & BIT_OF(seat);
}

/* The unbroken run of free seats that has this one in it. */
static uint32_t free_run_around(const cabin *plane, seat_id seat) {
    const cabin_row *row = cabin_row_of(plane, seat);
    uint32_t rest = row_free(row);
    assert(rest & BIT_OF(seat));

    while (!(first_run(row, rest) & BIT_OF(seat)))
        rest ^= first_run(row, rest);
    return first_run(row, rest);
}

static bool sits_and_may_stay(const cabin_load *load, const booking *party, const passenger *member) {
    return !member->on_lap && staying_is_allowed(load, party, member);
}

/* Those who stay must all be in one run of free seats, which is long enough for the others too. */
static uint32_t most_who_stay_together(const cabin_load *load, const booking *party, uint32_t size) {
    uint32_t most = 0;
    FOR_EACH_MEMBER(one, party) {
        if (!sits_and_may_stay(load, party, one))
            continue;
        uint32_t run = free_run_around(load->plane, earlier_seat_of(one));
        if ((uint32_t)__builtin_popcount(run) < size)
            continue;

        uint32_t in_run = 0;
        FOR_EACH_MEMBER(other, party) {
            seat_id seat = earlier_seat_of(other);
            bool is_in_run = ROW_OF(seat) == ROW_OF(earlier_seat_of(one)) && (run & BIT_OF(seat));
            in_run += is_in_run && sits_and_may_stay(load, party, other);
        }
        most = MAX(most, in_run);
    }
    return most;
}

uint32_t staying_least_moves(const cabin_load *load, const booking *party) {
    uint32_t in_seats = 0;
    uint32_t forced_from_seats = 0;
    uint32_t forced_from_laps = 0;
    bool has_held_seat = false;
    FOR_EACH_MEMBER(member, party) {
        has_held_seat |= member->held != NO_SEAT;
        if (!member->earlier)
            continue;

        bool is_forced = !staying_is_allowed(load, party, member);
        in_seats += !member->on_lap;
        forced_from_seats += is_forced && !member->on_lap;
        forced_from_laps += is_forced && member->on_lap;
    }

    bool must_regroup = party->was_together && forced_from_seats > 0 && !has_held_seat && in_seats <= CABIN_MOST_WIDTH;
    if (must_regroup)
        forced_from_seats = in_seats - most_who_stay_together(load, party, in_seats);
    return forced_from_seats + forced_from_laps;
}

static bool awaits_new_adult(const booking *party, const passenger *child) {
    FOR_EACH_MEMBER(adult, party)
        if (adult->seat == NO_SEAT && !adult->earlier && may_escort(party, adult, child))
            return true;
    return false;
}

/* A newcomer can be put near the child. An adult who has to move had better take the child along. */
static bool will_have_escort(const cabin_load *load, const booking *party, const passenger *child, seat_id seat) {
    return load_has_escort(load, party, child, seat) || (!child->on_lap && awaits_new_adult(party, child));
}

static bool can_stay_now(const cabin_load *load, const booking *party, const passenger *member) {
    if (member->seat != NO_SEAT || !staying_is_allowed(load, party, member))
        return false;

    seat_id seat = earlier_seat_of(member);
    const row_load *row = &load->rows[ROW_OF(seat)];
    bool has_space = member->on_lap ? !(row->laps & cabin_block_of(load->plane, seat)) : row->open & BIT_OF(seat);
    bool needs_escort = member->on_lap || needs_adult_near(party, member);
    return has_space && (!needs_escort || will_have_escort(load, party, member, seat));
}

gw_status staying_seat_stayers(cabin_load *load, booking *party, gw_reason *why) {
    FOR_EACH_MEMBER(member, party)
        if (!member->is_child && can_stay_now(load, party, member))
            load_sit(load, member, earlier_seat_of(member));

    FOR_EACH_MEMBER(member, party) {
        if (!member->is_child)
            continue;
        if (can_stay_now(load, party, member)) {
            load_sit(load, member, earlier_seat_of(member));
            continue;
        }

        load->work += party->count; /* all of it may have been searched for an adult */
        TRY(load_poll(load, why));
    }
    return GW_OK;
}

/* The moves that are forced are the fewest in any case. Those that keep a party in one run are needed only if the best
 * seating does keep it so, which is sure if this one gives all else that is owed. */
bool staying_has_fewest_moves(const cabin_load *load) {
    bool has_unforced_move = false;
    bool owes_more = false;
    FOR_EACH_BOOKING(party, load->trip) {
        uint32_t moves = 0;
        FOR_EACH_MEMBER(member, party) {
            moves += has_changed_seat(member);
            has_unforced_move |= has_changed_seat(member) && staying_is_allowed(load, party, member);
        }

        if (moves > staying_least_moves(load, party))
            return false;
        owes_more = owes_more || party->count > COMPANY_MOST || score_party(load, party).duty > moves * DUTY_MOVE;
    }
    return !has_unforced_move || !owes_more;
}
