/* Planning is packing: the largest parties go first, each to the seats that cost least, and whoever was refused or
 * split goes earlier in the next try. The best of some tries is kept. If none seats everyone, the complete search
 * decides.
 *
 * The complete search knows nothing of comfort. So where it finds that a booking cannot take an accessible seat, which
 * is what the tries will have stumbled on, they are made again without that claim. */
#include "seat/solve.h"

#include <stdlib.h>
#include <string.h>

#include "base/steering.h"
#include "seat/audit.h"
#include "seat/party.h"
#include "seat/proofs.h"

enum { MOST_TRIES = 40, TRIED_PASSENGERS = 8000, BOOKINGS_A_POLL = 64, ROOMY_PERCENT = 12 };
enum { FEW_TRIES = 5, FIRST_CONFLICTS_A_CLAIM = 4000, CONFLICTS_GROWTH = 8 };

static void take_proposed_seats(cabin_load *load, booking *party) {
    FOR_EACH_MEMBER(member, party)
        if (member->proposed != NO_SEAT)
            load_sit(load, member, member->proposed);
}

static gw_status seat_the_rest(cabin_load *load, booking *party, gw_reason *why) {
    int64_t cost = 0;
    bool is_seated;
    TRY(party_seat(load, party, (party_manner){CROWDING_TIGHT, NULL}, &cost, &is_seated, why));
    if (is_seated)
        return GW_OK;
    return FAIL(why, GW_INTERNAL_ERROR, "internal",
                "there was no seat for someone who may sit anywhere; please report this, with the input");
}

static void reopen_claims(booking *party) {
    FOR_EACH_MEMBER(member, party)
        member->claim = CLAIM_IF_OPEN;
}

/* Does someone go without an accessible seat that a try would have insisted on? */
static bool has_waived_claim(const cabin_load *load, const booking *party) {
    FOR_EACH_MEMBER(member, party)
        if (member->claim == CLAIM_WAIVED && load_accessible_in_class(load, member))
            return true;
    return false;
}

static void await_access(cabin_load *load, const booking *party) {
    FOR_EACH_MEMBER(member, party)
        load->awaiting_access[member->grade] += claims_access(member) && member->seat == NO_SEAT;
}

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

static gw_status seat_in_turn(cabin_load *load, uint64_t seed, gw_reason *why) {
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

static bool is_refusal(gw_status status) {
    return status == GW_IMPOSSIBLE || status == GW_UNDECIDED;
}

/* As seat_in_turn, but goes on past a booking that is refused. Gives the first refusal. Once time is up, it goes on
 * only until the next poll, which is enough for the rest of an ordinary flight. */
static gw_status seat_those_who_fit(cabin_load *load, uint64_t seed, gw_reason *why) {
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

static gw_status plan(cabin_load *load, uint64_t seed, pool *scratch, gw_reason *why) {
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

static gw_status seat_all(flight *trip, seating_options options, pool *scratch, gw_reason *why) {
    cabin_load load;
    TRY(load_open(&load, trip, scratch->budget, scratch, why));
    if (options.as_booked && options.best_effort)
        return seat_those_who_fit(&load, options.seed, why);

    if (options.best_effort)
        budget_hold_back(load.limits);
    gw_status status =
        options.as_booked ? seat_in_turn(&load, options.seed, why) : plan(&load, options.seed, scratch, why);
    budget_release(load.limits);
    if (status == GW_OK)
        return GW_OK;

    load_reset(&load);
    if (!options.best_effort || !is_refusal(status))
        return status;

    gw_reason other;
    gw_status second = seat_those_who_fit(&load, options.seed, &other);
    if (second == GW_OK || is_refusal(second))
        return status;
    *why = other;
    return second;
}

gw_status seat_flight(flight *trip, seating_options options, budget *limits, gw_reason *why) {
    pool scratch = {.budget = limits};
    gw_status status = seat_all(trip, options, &scratch, why);
    pool_free(&scratch);
    return status;
}
