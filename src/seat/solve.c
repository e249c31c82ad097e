/* Planning is packing: the largest parties go first, each to the seats that cost least, and whoever was refused or
 * split goes earlier in the next try. The best of some tries is kept. If none seats everyone, the complete search
 * decides. */
#include "seat/solve.h"

#include <stdlib.h>

#include "seat/party.h"
#include "seat/proofs.h"

enum { MOST_TRIES = 40, TRIED_PASSENGERS = 8000, BOOKINGS_A_POLL = 64, ROOMY_PERCENT = 12 };

static gw_status seat_the_rest(cabin_load *load, booking *party, gw_reason *why) {
    int64_t cost = 0;
    if (party_seat(load, party, CROWDING_TIGHT, NULL, &cost))
        return GW_OK;
    return FAIL(why, GW_INTERNAL_ERROR, "internal",
                "there was no seat for someone who may sit anywhere; please report this, with the input");
}

gw_status seat_booking(cabin_load *load, booking *party, uint64_t seed, budget *limits, gw_reason *why) {
    rng noise = rng_from(seed, load->aboard);
    int64_t cost = 0;
    bool is_roomy = 100 * load->aboard < ROOMY_PERCENT * (load->aboard + load->open_count);
    if (party_seat(load, party, is_roomy ? CROWDING_ROOMY : CROWDING_TIGHT, seed ? &noise : NULL, &cost))
        return GW_OK;
    TRY(seat_refuse_by_counting(load, party, 1, why));
    TRY(seat_by_clauses(load, party, 1, party, limits, why));
    return seat_the_rest(load, party, why);
}

static gw_status seat_in_turn(cabin_load *load, seating_options options, budget *limits, gw_reason *why) {
    gw_status outcome = GW_OK;
    gw_reason later;
    load_reset(load);
    FOR_EACH_BOOKING(party, load->trip) {
        size_t index = (size_t)(party - load->trip->bookings);
        gw_reason *reason = outcome == GW_OK ? why : &later;
        if (outcome != GW_OK && !load->open_count && !party->has_child)
            continue;
        gw_status status = seat_booking(load, party, options.seed, limits, reason);
        if (status == GW_OK && index % BOOKINGS_A_POLL == 0) {
            budget_report(limits, "seating", (double)index / (double)load->trip->booking_count);
            status = options.best_effort ? budget_poll_cancel(limits, reason) : budget_poll(limits, reason);
        }
        if (status != GW_OK && (!options.best_effort || (status != GW_IMPOSSIBLE && status != GW_UNDECIDED)))
            return (*why = *reason).status;
        outcome = outcome == GW_OK ? status : outcome;
    }
    return outcome;
}

typedef struct turn {
    uint64_t urgency;
    booking *party;
} turn;

static int most_urgent_first(const void *one, const void *other) {
    const turn *a = one, *b = other;
    return a->urgency != b->urgency ? (a->urgency < b->urgency) - (a->urgency > b->urgency)
                                    : (a->party > b->party) - (a->party < b->party);
}

typedef struct planner {
    cabin_load *load;
    pool *scratch;
    turn *turns;
    size_t count;
    uint64_t waiting;
    seat_id *best; /* by row of the table */
    int64_t best_cost;
    booking *refused;
} planner;

static gw_status line_up(planner *self, gw_reason *why) {
    const flight *trip = self->load->trip;
    TRY_NEW(self->turns, trip->booking_count, self->scratch, why);
    TRY_NEW(self->best, trip->passenger_count, self->scratch, why);
    FOR_EACH_BOOKING(party, trip) {
        uint64_t size = 0, is_special = 0, is_restricted = party->has_child, has_wish = 0, is_waiting = 0;
        FOR_EACH_MEMBER(member, party) {
            is_waiting |= member->seat == NO_SEAT;
            size += member->seat == NO_SEAT && !member->on_lap;
            is_special |= member->seat != NO_SEAT || member->has_reduced_mobility;
            is_restricted |= member->shuns_exit || member->age < trip->exit_age;
            has_wish |= member->wishes != 0;
        }
        self->waiting += size;
        if (is_waiting)
            self->turns[self->count++] =
                (turn){is_special << 40 | MIN(size, 1000) << 2 | is_restricted << 1 | has_wish, party};
    }
    return GW_OK;
}

/* Sets `*is_perfect` if no other try could do better on anything that matters much. */
static gw_status try_plan(planner *self, uint64_t seed, unsigned tries, bool *is_perfect, gw_reason *why) {
    cabin_load *load = self->load;
    rng noise = rng_from(seed, tries);
    int64_t total = 0;
    load_reset(load);
    FOR_EACH_BOOKING(party, load->trip)
        FOR_EACH_MEMBER(member, party)
            load->awaiting_access[member->grade] +=
                member->has_reduced_mobility && !member->on_lap && member->seat == NO_SEAT;
    uint64_t percent = 100 * self->waiting / MAX(load->open_count, 1), room = load->open_count - self->waiting;
    crowding level = percent > 90 && tries % 4 != 3 ? CROWDING_FULL
                     : percent > 60 || tries % 2    ? CROWDING_TIGHT
                                                    : CROWDING_ROOMY;
    qsort(self->turns, self->count, sizeof *self->turns, most_urgent_first);
    *is_perfect = true;
    for (turn *next = self->turns; next < self->turns + self->count; next++) {
        int64_t cost = 0;
        if ((next - self->turns) % BOOKINGS_A_POLL == 0)
            TRY(budget_poll(self->scratch->budget, why));
        /* Once only single passengers are left, there is nobody to keep runs for. */
        bool is_single = next->urgency < 2 << 2;
        if (!party_seat(load, next->party, is_single ? CROWDING_ROOMY : level, seed || tries > 1 ? &noise : NULL,
                        &cost)) {
            self->refused = next->party;
            next->urgency += (uint64_t)1 << 20;
            *is_perfect = false;
            return GW_OK;
        }
        bool could_be_whole = next->party->count <= load->plane->rows->layout->width;
        if (cost >= COST_PIECE / 2 && could_be_whole) {
            next->urgency += 4 * (uint64_t)(tries % 2);
            *is_perfect = false;
        }
        total += cost / COST_AISLE * (COST_AISLE / COST_IMBALANCE);
    }
    int64_t imbalance = MAX(llabs(load->lean) - 3, 0) + MAX(llabs(load->trim) - 2 - (int64_t)load->aboard / 8, 0);
    *is_perfect &= !imbalance || !room;
    if ((total += imbalance) >= self->best_cost)
        return GW_OK;
    self->best_cost = total;
    FOR_EACH_BOOKING(party, load->trip)
        FOR_EACH_MEMBER(member, party)
            self->best[member->row] = member->seat;
    return GW_OK;
}

static gw_status search_fully(planner *self, gw_reason *why) {
    cabin_load *load = self->load;
    const flight *trip = load->trip;
    bool needs_access = false;
    FOR_EACH_MEMBER(member, self->refused)
        needs_access |= member->has_reduced_mobility;
    load_reset(load);
    /* Alone first, for the sharper reason; but who must have an accessible seat depends on the other bookings. */
    if (!needs_access)
        TRY(seat_by_clauses(load, self->refused, 1, self->refused, self->scratch->budget, why));
    load_reset(load);
    TRY(seat_by_clauses(load, trip->bookings, trip->booking_count, self->refused, self->scratch->budget, why));
    for (size_t i = 0; i < self->count; i++)
        TRY(seat_the_rest(load, self->turns[i].party, why));
    return GW_OK;
}

static gw_status plan(cabin_load *load, uint64_t seed, pool *scratch, gw_reason *why) {
    const flight *trip = load->trip;
    planner self = {.load = load, .scratch = scratch, .refused = trip->bookings, .best_cost = INT64_MAX};
    bool is_perfect = false;
    TRY(seat_refuse_by_counting(load, trip->bookings, trip->booking_count, why));
    TRY(line_up(&self, why));
    for (unsigned tries = 0; tries < MOST_TRIES && !is_perfect; tries++) {
        if (tries > (self.best_cost == INT64_MAX ? 4 : 0) && tries * self.waiting > TRIED_PASSENGERS)
            break;
        TRY(try_plan(&self, seed, tries, &is_perfect, why));
    }
    if (self.best_cost == INT64_MAX)
        return search_fully(&self, why);
    FOR_EACH_BOOKING(party, trip)
        FOR_EACH_MEMBER(member, party)
            member->seat = self.best[member->row];
    return GW_OK;
}

static gw_status seat_all(flight *trip, seating_options options, pool *scratch, gw_reason *why) {
    cabin_load load;
    gw_reason other;
    TRY(load_open(&load, trip, scratch, why));
    gw_status status = options.as_booked ? seat_in_turn(&load, options, scratch->budget, why)
                                         : plan(&load, options.seed, scratch, why);
    if (status == GW_OK || (options.as_booked && options.best_effort))
        return status;
    load_reset(&load);
    if (!options.best_effort || (status != GW_IMPOSSIBLE && status != GW_UNDECIDED))
        return status;
    gw_status second = seat_in_turn(&load, options, scratch->budget, &other);
    return second == GW_OK || second == GW_IMPOSSIBLE || second == GW_UNDECIDED ? status : (*why = other).status;
}

gw_status seat_flight(flight *trip, seating_options options, budget *limits, gw_reason *why) {
    pool scratch = {.budget = limits};
    gw_status status = seat_all(trip, options, &scratch, why);
    pool_free(&scratch);
    return status;
}
