/* Finding a first legal seating is packing: the most demanding parties go first, each to the seats that cost least, and
 * one that is refused goes earlier in the next try. If a few tries do not seat everyone, the proofs decide.
 *
 * The complete search knows nothing of comfort. So where it finds that a booking cannot take an accessible seat, which
 * is what the tries will have stumbled on, they are made again without that claim. */
#include "seat/plan/planner.h"

#include <stdlib.h>

#include "base/steering.h"
#include "seat/audit/audit.h"
#include "seat/heads.h"
#include "seat/party/party.h"
#include "seat/plan/claims.h"
#include "seat/proofs/escorts.h"
#include "seat/proofs/proofs.h"
#include "seat/staying.h"

enum { MOST_TRIES = 6, TRIES_WITHOUT_NOISE = 2, BOOKINGS_A_POLL = 64 };
enum { FIRST_CONFLICTS_A_CLAIM = 4000, CONFLICTS_GROWTH = 8 };

/* Of the open seats, the share that those who wait will take. */
enum { TIGHT_PERCENT = 60, FULL_PERCENT = 90 };

/* A booking's place in the line. The greater goes first, by each field in turn. */
typedef struct turn {
    uint32_t refusals; /* in the tries so far */
    bool is_tied;      /* to some seats: by a member who sits already, a need for access, or a payment */
    uint32_t size;     /* in seats still needed */
    bool is_restricted;
    bool has_wish;
    booking *party; /* the earlier goes first */
} turn;

static int most_demanding_first(const void *first, const void *second) {
    const turn *one = first;
    const turn *other = second;
    if (one->refusals != other->refusals)
        return one->refusals > other->refusals ? -1 : 1;
    if (one->is_tied != other->is_tied)
        return one->is_tied ? -1 : 1;
    if (one->size != other->size)
        return one->size > other->size ? -1 : 1;
    if (one->is_restricted != other->is_restricted)
        return one->is_restricted ? -1 : 1;
    if (one->has_wish != other->has_wish)
        return one->has_wish ? -1 : 1;
    return (one->party > other->party) - (one->party < other->party);
}

typedef struct planner {
    cabin_load *load;
    turn *turns;
    size_t count;
    uint64_t waiting;
    booking *refused; /* by the last try that failed */
    bool has_plan;
    bool has_counted_escorts;
    bool stumbled_on_claim; /* which the complete search may settle */
} planner;

static gw_status line_up(planner *self, pool *scratch, gw_reason *why) {
    const flight *trip = self->load->trip;
    TRY_NEW(self->turns, trip->booking_count, scratch, why);

    FOR_EACH_BOOKING(party, trip) {
        turn own = {.party = party, .is_restricted = party->has_child};
        bool is_waiting = false;
        FOR_EACH_MEMBER(member, party) {
            is_waiting |= member->seat == NO_SEAT;
            own.size += member->seat == NO_SEAT && !member->on_lap;
            own.is_tied |= member->seat != NO_SEAT || member->has_reduced_mobility || member->has_paid;
            own.is_restricted |= load_restricts(self->load, party, member);
            own.has_wish |= member->wishes != 0;
        }

        self->waiting += own.size;
        if (is_waiting)
            self->turns[self->count++] = own;
    }
    return GW_OK;
}

static crowding crowding_for(const planner *self, const turn *next, uint64_t percent_full) {
    /* Once only single passengers are left, there is nobody to keep runs for. */
    bool is_last_single = next->size < 2 && !next->is_tied && !next->refusals;
    if (is_last_single && self->refused == NULL)
        return CROWDING_ROOMY;
    if (percent_full > FULL_PERCENT)
        return CROWDING_FULL;
    return percent_full > TIGHT_PERCENT || self->refused ? CROWDING_TIGHT : CROWDING_ROOMY;
}

/* Until its turn comes, a booking's earlier seats are promised to it. */
static void set_promises(cabin_load *load, const booking *party, bool is_promised) {
    FOR_EACH_MEMBER(member, party) {
        if (member->seat != NO_SEAT || member->on_lap || !staying_is_allowed(load, party, member))
            continue;

        seat_id seat = earlier_seat_of(member);
        uint32_t *promised = &load->rows[ROW_OF(seat)].promised;
        *promised = is_promised ? *promised | BIT_OF(seat) : *promised & ~BIT_OF(seat);
    }
}

/* `*refused` is left NULL if everyone is seated. */
static gw_status try_plan(planner *self, rng *noise, turn **refused, gw_reason *why) {
    cabin_load *load = self->load;
    load_reset(load);
    FOR_EACH_BOOKING(party, load->trip) {
        await_access(load, party);
        set_promises(load, party, true);
    }

    uint64_t percent_full = 100 * self->waiting / MAX(load->open_count, 1);
    qsort(self->turns, self->count, sizeof *self->turns, most_demanding_first);
    for (size_t i = 0; i < self->count && !*refused; i++) {
        if (i % BOOKINGS_A_POLL == 0)
            TRY(budget_poll(load->limits, why));

        turn *next = &self->turns[i];
        party_manner manner = {.crowding = crowding_for(self, next, percent_full), .noise = noise};
        bool is_seated;
        set_promises(load, next->party, false);
        TRY(party_seat(load, next->party, manner, &is_seated, why));
        if (!is_seated)
            *refused = next;
    }
    return GW_OK;
}

static bool has_open_claim(const booking *party) {
    FOR_EACH_MEMBER(member, party)
        if (member->held == NO_SEAT && claims_access(member) && member->claim == CLAIM_IF_OPEN)
            return true;
    return false;
}

/* The bound on children to an adult can cost half as much as a try, and seldom refuses a family, so it waits until
 * a try has failed. */
static gw_status count_escorts_once(planner *self, gw_reason *why) {
    if (self->has_counted_escorts)
        return GW_OK;

    const flight *trip = self->load->trip;
    self->has_counted_escorts = true;
    load_reset(self->load);
    return escorts_refuse_too_few(self->load, trip->bookings, trip->booking_count, why);
}

static gw_status make_tries(planner *self, uint64_t seed, const char *method, gw_reason *why) {
    unsigned most_tries = steer_to(self->load->limits, method, true) ? MOST_TRIES : 0;
    for (unsigned tries = 0; tries < most_tries; tries++) {
        rng noise = rng_from(seed, tries);
        turn *refused = NULL;
        bool has_noise = seed != 0 || tries >= TRIES_WITHOUT_NOISE;
        TRY(try_plan(self, has_noise ? &noise : NULL, &refused, why));
        if (!refused) {
            self->has_plan = true;
            steer_note(self->load->limits, method);
            break;
        }

        TRY(count_escorts_once(self, why));
        self->refused = refused->party;
        self->stumbled_on_claim |= has_open_claim(refused->party);
        refused->refusals++;
        if (refused == self->turns)
            break; /* it had the first choice already */
    }
    return GW_OK;
}

/* Once the seats have been counted, only a child or an infant can stand in the way. */
static booking *booking_to_blame(const planner *self) {
    booking *refused = self->refused ? self->refused : self->load->trip->bookings;
    if (refused->has_child)
        return refused;
    for (size_t i = 0; i < self->count; i++)
        if (self->turns[i].party->has_child)
            return self->turns[i].party;
    return refused;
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

        bool is_settled;
        TRY(escorts_waive_claims(load, next->party, &is_settled, why));
        if (!is_settled)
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
    self->has_plan = false;
    load_reset(load);
    TRY(seat_all_by_clauses(load, trip->bookings, trip->booking_count, blamed, effort, why));

    bool has_news = self->stumbled_on_claim;
    FOR_EACH_BOOKING(party, trip)
        has_news |= has_waived_claim(load, party);
    if (has_news)
        TRY(make_tries(self, seed, "replanning", why));
    if (self->has_plan)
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

static bool has_outing(const flight *trip) {
    FOR_EACH_BOOKING(party, trip)
        if (party->has_child && is_outing(party))
            return true;
    return false;
}

gw_status seat_by_planning(cabin_load *load, uint64_t seed, pool *scratch, gw_reason *why) {
    const flight *trip = load->trip;
    planner self = {.load = load};
    TRY(seat_refuse_by_counting(load, trip->bookings, trip->booking_count, why));
    if (has_outing(trip)) /* a try that cannot seat one is slow to fail */
        TRY(count_escorts_once(&self, why));

    TRY(line_up(&self, scratch, why));
    TRY(make_tries(&self, seed, "planning", why));
    if (self.has_plan || !self.count)
        return GW_OK;

    bool has_waived = false;
    TRY(count_escorts_once(&self, why));
    load_reset(load);
    TRY(waive_hopeless_claims(&self, &has_waived, why));
    if (has_waived)
        TRY(make_tries(&self, seed, "waiving", why));
    return self.has_plan ? GW_OK : search_fully(&self, seed, why);
}
