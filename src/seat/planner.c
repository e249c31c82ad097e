/* Planning is packing: the largest parties go first, each to the seats that cost least, and whoever was refused or
 * split goes earlier in the next try. The best of some tries is kept. If none seats everyone, the complete search
 * decides.
 *
 * The complete search knows nothing of comfort. So where it finds that a booking cannot take an accessible seat, which
 * is what the tries will have stumbled on, they are made again without that claim. */
#include "seat/planner.h"

#include <stdlib.h>

#include "base/steering.h"
#include "seat/audit.h"
#include "seat/claims.h"
#include "seat/party.h"
#include "seat/proofs.h"

enum { FEW_TRIES = 5, MOST_TRIES = 40, TRIED_PASSENGERS = 8000, BOOKINGS_A_POLL = 64 };
enum { FIRST_CONFLICTS_A_CLAIM = 4000, CONFLICTS_GROWTH = 8 };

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
    bool stumbled_on_claim; /* the tries were cut short, for the complete search to settle one */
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
            is_restricted |= load_restricts(self->load, party, member);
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
        await_access(load, party);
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
        party_manner manner = {is_single ? CROWDING_ROOMY : level, seed || tries > 1 ? &noise : NULL};
        bool is_seated;
        TRY(party_seat(load, next->party, manner, &cost, &is_seated, why));
        if (!is_seated) {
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
    int64_t imbalance =
        MAX(llabs(load->left_excess) - 3, 0) + MAX(llabs(load->front_excess) - 2 - (int64_t)load->aboard / 8, 0);
    *is_perfect &= !imbalance || !room;
    if ((total += imbalance) >= self->best_cost)
        return GW_OK;
    self->best_cost = total;
    FOR_EACH_BOOKING(party, load->trip)
        FOR_EACH_MEMBER(member, party)
            self->best[member->row] = member->seat;
    return GW_OK;
}

static bool has_plan(const planner *self) {
    return self->best_cost != INT64_MAX;
}

static bool has_open_claim(const booking *party) {
    FOR_EACH_MEMBER(member, party)
        if (member->held == NO_SEAT && claims_access(member) && member->claim == CLAIM_IF_OPEN)
            return true;
    return false;
}

/* If some try seats everyone, they are left in the seats of the best. */
static gw_status make_tries(planner *self, uint64_t seed, const char *method, gw_reason *why) {
    unsigned most_tries = steer_to(self->load->limits, method, true) ? MOST_TRIES : 0;
    bool is_perfect = false;
    gw_status status = GW_OK;
    for (unsigned tries = 0; tries < most_tries && !is_perfect && status == GW_OK; tries++) {
        if (tries >= (has_plan(self) ? 1 : FEW_TRIES) && tries * self->waiting > TRIED_PASSENGERS)
            break;
        if (tries >= FEW_TRIES && !has_plan(self) && has_open_claim(self->refused)) {
            self->stumbled_on_claim = true;
            break;
        }
        status = try_plan(self, seed, tries, &is_perfect, why);
    }

    /* Time that runs out on the way to a better plan does not take away a good one. */
    if (!has_plan(self) || (status != GW_OK && status != GW_UNDECIDED))
        return status;
    FOR_EACH_BOOKING(party, self->load->trip)
        FOR_EACH_MEMBER(member, party)
            member->seat = self->best[member->row];
    steer_note(self->load->limits, method);
    return GW_OK;
}

/* Once the seats have been counted, only a child or an infant can stand in the way. */
static booking *booking_to_blame(const planner *self) {
    if (self->refused->has_child)
        return self->refused;
    for (size_t i = 0; i < self->count; i++)
        if (self->turns[i].party->has_child)
            return self->turns[i].party;
    return self->refused;
}

/* Settles the claims that a booking could not press even if it had the cabin to itself, which takes a far smaller
 * search than the whole flight does. */
static gw_status waive_hopeless_claims(planner *self, bool *has_waived, gw_reason *why) {
    cabin_load *load = self->load;
    for (const turn *next = self->turns; next < self->turns + self->count; next++) {
        bool has_claim = false;
        FOR_EACH_MEMBER(member, next->party)
            has_claim |= member->seat == NO_SEAT && claims_access(member) && load_accessible_in_class(load, member);
        if (!has_claim || !next->party->has_child)
            continue;

        TRY(seat_one_by_clauses(load, next->party, why));
        if (has_waived_claim(load, next->party))
            *has_waived = true;
        else
            reopen_claims(next->party);
    }
    return GW_OK;
}

static gw_status seat_by_complete_search(planner *self, uint64_t seed, const booking *blamed, claim_effort *effort,
                                         gw_reason *why) {
    cabin_load *load = self->load;
    const flight *trip = load->trip;
    self->best_cost = INT64_MAX;
    load_reset(load);
    TRY(seat_all_by_clauses(load, trip->bookings, trip->booking_count, blamed, effort, why));

    bool has_news = self->stumbled_on_claim;
    FOR_EACH_BOOKING(party, trip)
        has_news |= has_waived_claim(load, party);
    if (has_news)
        TRY(make_tries(self, seed, "replanning", why));
    if (has_plan(self))
        return GW_OK;

    load_reset(load);
    FOR_EACH_BOOKING(party, trip)
        take_proposed_seats(load, party);
    for (size_t i = 0; i < self->count; i++)
        TRY(seat_the_rest(load, self->turns[i].party, why));
    return GW_OK;
}

/* A claim that was given up is taken up again, with more effort, only if the auditor can show that it is owed. */
static gw_status search_fully(planner *self, uint64_t seed, gw_reason *why) {
    cabin_load *load = self->load;
    booking *blamed = booking_to_blame(self);
    load_reset(load);
    if (load->trip->booking_count > 1) /* alone first, for the sharper reason */
        TRY(seat_one_by_clauses(load, blamed, why));

    uint64_t conflicts = steer_to(load->limits, "patient-claims", true) ? FIRST_CONFLICTS_A_CLAIM : 1;
    for (;; conflicts *= CONFLICTS_GROWTH) {
        claim_effort effort = {conflicts, false};
        TRY(seat_by_complete_search(self, seed, blamed, &effort, why));
        if (!effort.fell_short)
            return GW_OK;

        gw_status verdict = audit_flight(load->trip, (audit_options){.knew_later_needs = true}, why);
        if (verdict != GW_INVALID)
            return verdict;
        steer_note(load->limits, "patient-claims");
    }
}

gw_status seat_by_planning(cabin_load *load, uint64_t seed, pool *scratch, gw_reason *why) {
    const flight *trip = load->trip;
    planner self = {.load = load, .scratch = scratch, .refused = trip->bookings, .best_cost = INT64_MAX};
    TRY(seat_refuse_by_counting(load, trip->bookings, trip->booking_count, why));
    TRY(line_up(&self, why));
    TRY(make_tries(&self, seed, "planning", why));
    if (has_plan(&self) || !self.count)
        return GW_OK;

    bool has_waived = false;
    load_reset(load);
    TRY(waive_hopeless_claims(&self, &has_waived, why));
    if (has_waived)
        TRY(make_tries(&self, seed, "waiving", why));
    return has_plan(&self) ? GW_OK : search_fully(&self, seed, why);
}
