/* The improving search buys a weighty aim at any price in lighter ones, and may not find the way back. Where a seating
 * shows signs of that, a rival is made from a start that has the weighty aim already, and the one that owes less is
 * kept. Rivals come last, so that the time limit can only cost an improvement. */
#include "seat/plan/together.h"

#include "base/steering.h"
#include "seat/improve/improve.h"
#include "seat/plan/claims.h"
#include "seat/plan/planner.h"
#include "seat/plan/starts.h"
#include "seat/score.h"

typedef gw_status start_finder(const starter *from, bool *is_found, gw_reason *why);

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

static gw_status try_rival(const starter *from, start_finder *find, pool *scratch, gw_reason *why) {
    cabin_load *load = from->load;
    seat_id *seats;
    TRY_NEW(seats, load->trip->passenger_count, scratch, why);
    flight_save_seats(load->trip, seats);
    int64_t duty = duty_of_flight(load);

    FOR_EACH_BOOKING(party, load->trip)
        reopen_claims(party);
    bool is_found;
    TRY(find(from, &is_found, why));
    if (is_found)
        TRY(seat_improve(load, from->seed, scratch, why));

    if (!is_found || duty_of_flight(load) >= duty)
        flight_restore_seats(load->trip, seats);
    return GW_OK;
}

static bool has_move(const flight *trip) {
    FOR_EACH_BOOKING(party, trip)
        FOR_EACH_MEMBER(member, party)
            if (has_changed_seat(member))
                return true;
    return false;
}

static bool gives_paid_seat_away(const flight *trip) {
    FOR_EACH_BOOKING(party, trip)
        FOR_EACH_MEMBER(member, party) {
            bool owes_nothing = member->has_paid || member->on_lap || member->held != NO_SEAT;
            if (!owes_nothing && cabin_has_tag(&trip->cabin, member->seat, TAG_PAID))
                return true;
        }
    return false;
}

static bool has_open_seat_near(const cabin_load *load, const booking *party, const passenger *adult, seat_id seat) {
    uint32_t first = ROW_OF(seat) - MIN(ROW_OF(seat), 1);
    for (uint32_t row = first; row <= ROW_OF(seat) + 1 && row < load->plane->row_count; row++)
        FOR_EACH_COLUMN(column, load->rows[row].open & load_allowed(load, party, adult, row))
            if (cabin_seats_near(load->plane, SEAT_AT(row, column), seat))
                return true;
    return false;
}

/* Is this a held child with no adult near, to whom one could come? Only held passengers may be seated. */
static bool waits_for_adult(const cabin_load *load, const booking *party, const passenger *child) {
    if (child->held == NO_SEAT || party->count > COMPANY_MOST || !needs_adult_near(party, child))
        return false;
    if (load_has_escort(load, party, child, child->held))
        return false;

    FOR_EACH_MEMBER(adult, party) {
        bool can_come = adult->held == NO_SEAT && may_escort(party, adult, child);
        if (can_come && has_open_seat_near(load, party, adult, child->held))
            return true;
    }
    return false;
}

typedef struct waiting_count {
    size_t near, far;
} waiting_count;

static waiting_count count_waiting(const cabin_load *load, const bool *waits) {
    waiting_count count = {0};
    FOR_EACH_BOOKING(party, load->trip)
        FOR_EACH_MEMBER(child, party) {
            if (!waits[child->row])
                continue;
            if (load_has_escort(load, party, child, child->seat))
                count.near++;
            else
                count.far++;
        }
    return count;
}

/* An adult near a held child outranks paid seats and moves. The first rival asks that for every child who waits. They
 * may compete for the seats, so failing that a second asks it just for those who have it, at a lower price. */
static gw_status bring_adults(starter from, bool *waits, pool *scratch, gw_reason *why) {
    const cabin_load *load = from.load;
    from.insists = waits;

    waiting_count count = count_waiting(load, waits);
    if (count.far > 0) {
        TRY(try_rival(&from, starts_try_each, scratch, why));
        if (count_waiting(load, waits).far == 0)
            return GW_OK;
    }

    bool has_paid_a_price = gives_paid_seat_away(load->trip) || has_move(load->trip);
    if (count.near == 0 || !has_paid_a_price)
        return GW_OK;

    FOR_EACH_BOOKING(party, load->trip)
        FOR_EACH_MEMBER(child, party)
            waits[child->row] = waits[child->row] && load_has_escort(load, party, child, child->seat);
    return try_rival(&from, starts_try_each, scratch, why);
}

static gw_status make_first_seating(const starter *from, pool *scratch, gw_reason *why) {
    bool is_found;
    TRY(starts_try_each(from, &is_found, why));
    if (!is_found)
        TRY(seat_by_planning(from->load, from->seed, scratch, why));
    return seat_improve(from->load, from->seed, scratch, why);
}

gw_status seat_together(cabin_load *load, uint64_t seed, pool *scratch, gw_reason *why) {
    const flight *trip = load->trip;
    seat_id *held;
    bool *waits;
    TRY_NEW(held, trip->passenger_count, scratch, why);
    TRY_NEW(waits, trip->passenger_count, scratch, why);
    flight_save_seats(trip, held);
    FOR_EACH_BOOKING(party, trip)
        FOR_EACH_MEMBER(member, party)
            waits[member->row] = waits_for_adult(load, party, member);

    starter from = {.load = load, .seed = seed, .held = held};
    TRY(make_first_seating(&from, scratch, why));
    if (steer_to(load->limits, "adults-brought", true))
        TRY(bring_adults(from, waits, scratch, why));

    /* No bar keeps a paid seat from someone who needs it for access. So people can be moved to spare one in vain. */
    if (has_move(trip) && gives_paid_seat_away(trip) && steer_to(load->limits, "staying", true))
        return try_rival(&from, starts_try_staying, scratch, why);
    return GW_OK;
}
