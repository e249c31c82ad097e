#include "seat/live.h"

#include "seat/audit.h"
#include "seat/in_turn.h"

gw_status live_open(live_cabin *self, flight *trip, uint64_t seed, budget *limits, pool *owner, gw_reason *why) {
    assert(trip->booking_count == 0);
    *self = (live_cabin){.trip = trip, .owner = owner, .seed = seed};
    TRY_NEW(self->claimed, trip->cabin.row_count, owner, why);
    return load_open(&self->load, trip, limits, owner, why);
}

gw_status live_reserve_booking(live_cabin *self, gw_reason *why) {
    flight *trip = self->trip;
    TRY_GROW(trip->bookings, self->booking_capacity, trip->booking_count + 1, self->owner, why);
    return GW_OK;
}

void live_add_booking(live_cabin *self, const char *name) {
    flight *trip = self->trip;
    assert(trip->booking_count < self->booking_capacity);
    trip->bookings[trip->booking_count++] = (booking){.name = name};
}

gw_status live_copy_booking(live_cabin *self, size_t index, uint32_t added, booking *copy, gw_reason *why) {
    const booking *old = &self->trip->bookings[index];
    *copy = (booking){.name = old->name, .count = old->count + added};
    TRY_NEW(copy->members, copy->count, self->owner, why);
    for (uint32_t i = 0; i < old->count; i++)
        copy->members[i] = old->members[i];
    return GW_OK;
}

void live_discard(live_cabin *self, booking *copy) {
    pool_drop(self->owner, copy->members);
    *copy = (booking){0};
}

static bool somebody_sits_in(const booking *party, seat_id seat) {
    FOR_EACH_MEMBER(member, party)
        if (!member->on_lap && member->held == seat)
            return true;
    return false;
}

/* A lap is not a seat of its own. One that was nobody's in the booking would take a seat from another, or free it. */
static gw_status refuse_stray_infants(const booking *party, gw_reason *why) {
    FOR_EACH_MEMBER(member, party) {
        if (!member->on_lap || member->held == NO_SEAT || somebody_sits_in(party, member->held))
            continue;

        reason_set(why, GW_IMPOSSIBLE, GW_CODE_INFANT, "%s", "");
        flight_name(party, member, why);
        reason_append(why, " is an infant, but nobody of the booking has the seat that is given; add their adult, or "
                           "give them a seat of their own with the type INS");
        return GW_IMPOSSIBLE;
    }
    return GW_OK;
}

static gw_status seat_newcomers(live_cabin *self, booking *party, uint32_t first, gw_reason *why) {
    for (uint32_t i = first; i < party->count; i++)
        if (party->members[i].held != NO_SEAT)
            load_sit(&self->load, &party->members[i], party->members[i].held);

    budget_restart(self->load.limits);
    TRY(seat_booking(&self->load, party, self->seed, why));

    gw_status verdict = audit_booking(self->trip, party, (audit_options){0}, why);
    if (verdict != GW_INVALID)
        return verdict;
    return reason_withhold(why, "a seating");
}

gw_status live_commit(live_cabin *self, size_t index, booking *copy, gw_reason *why) {
    booking *old = &self->trip->bookings[index];
    uint32_t first = old->count;
    TRY(refuse_stray_infants(copy, why));

    gw_status status = seat_newcomers(self, copy, first, why);
    if (status != GW_OK) {
        for (uint32_t i = first; i < copy->count; i++)
            load_unseat(&self->load, &copy->members[i]);
        return status;
    }

    /* From now on they hold their seats, so that later members of the booking cannot move them. */
    for (uint32_t i = first; i < copy->count; i++) {
        passenger *member = &copy->members[i];
        member->held = member->seat;
        self->claimed[ROW_OF(member->seat)] |= BIT_OF(member->seat);
    }

    pool_drop(self->owner, old->members);
    *old = *copy;
    return GW_OK;
}

void live_release(live_cabin *self, size_t index) {
    booking *party = &self->trip->bookings[index];
    FOR_EACH_MEMBER(member, party) {
        self->claimed[ROW_OF(member->seat)] &= ~BIT_OF(member->seat);
        load_unseat(&self->load, member);
    }

    pool_drop(self->owner, party->members);
    *party = (booking){.name = party->name};
}
