#include "seat/live.h"

#include "seat/audit/audit.h"
#include "seat/plan/in_turn.h"

gw_status live_open(live_cabin *self, flight *trip, uint64_t seed, budget *limits, pool *owner, gw_reason *why) {
    trip->bookings = NULL;
    trip->booking_count = 0;
    trip->passenger_count = 0;

    *self = (live_cabin){.trip = trip, .owner = owner, .seed = seed};
    TRY_NEW(self->claimed, trip->cabin.row_count, owner, why);
    return load_open(&self->load, trip, limits, owner, why);
}

static bool holds_own_seat(const passenger *member) {
    return member->held != NO_SEAT && !member->on_lap;
}

bool live_is_stray(const booking *party, const passenger *member) {
    if (!member->on_lap || member->held == NO_SEAT)
        return false;

    FOR_EACH_MEMBER(other, party)
        if (holds_own_seat(other) && other->held == member->held)
            return false;
    return true;
}

static void claim_held_seats(live_cabin *self, const booking *party) {
    FOR_EACH_MEMBER(member, party)
        if (holds_own_seat(member))
            self->claimed[ROW_OF(member->held)] |= BIT_OF(member->held);
}

/* Fills an empty place among the bookings. Its members sit down where they hold a seat. */
static void board(live_cabin *self, booking *place, booking party) {
    assert(place->count == 0);
    *place = party;
    self->trip->passenger_count += party.count;
    claim_held_seats(self, place);

    FOR_EACH_MEMBER(member, place) {
        self->stray_count += live_is_stray(place, member);
        if (member->held != NO_SEAT)
            load_sit(&self->load, member, member->held);
    }
}

/* Leaves its place empty, and returns the booking. */
static booking disembark(live_cabin *self, booking *place) {
    booking party = *place;
    bool had_strays = self->stray_count > 0;
    *place = (booking){.name = ""};
    self->trip->passenger_count -= party.count;

    FOR_EACH_MEMBER(member, &party) {
        self->stray_count -= live_is_stray(&party, member);
        if (holds_own_seat(member))
            self->claimed[ROW_OF(member->held)] &= ~BIT_OF(member->held);
        load_unseat(&self->load, member);
    }

    /* A stray infant keeps a seat closed, perhaps along with a stranger. The load does not count who closes a seat, so
     * it has to start again. */
    if (had_strays)
        load_reset(&self->load);
    return party;
}

/* The first member who holds a seat that is another booking's or an earlier member's, or NULL. The seats are claimed
 * only while it looks. */
static const passenger *find_second_holder(live_cabin *self, const booking *party) {
    const passenger *end = party->members + party->count;
    const passenger *next = party->members;
    for (; next < end; next++) {
        if (!holds_own_seat(next))
            continue;
        if (self->claimed[ROW_OF(next->held)] & BIT_OF(next->held))
            break;
        self->claimed[ROW_OF(next->held)] |= BIT_OF(next->held);
    }

    for (const passenger *member = party->members; member < next; member++)
        if (holds_own_seat(member))
            self->claimed[ROW_OF(member->held)] &= ~BIT_OF(member->held);
    return next < end ? next : NULL;
}

static gw_status refuse_claimed_seats(live_cabin *self, const booking *party, gw_reason *why) {
    const passenger *second = find_second_holder(self, party);
    if (!second)
        return GW_OK;

    char name[SEAT_NAME_SIZE];
    reason_set(why, GW_BAD_INPUT, GW_CODE_SEAT, "%s is already somebody's; choose another",
               cabin_seat_name(&self->trip->cabin, second->held, name));
    reason_add_cell(why, ROW_OF(second->held), COLUMN_OF(second->held));
    return GW_BAD_INPUT;
}

static gw_status seat_those_waiting(live_cabin *self, booking *party, gw_reason *why) {
    bool has_waiting = false;
    FOR_EACH_MEMBER(member, party)
        has_waiting |= member->held == NO_SEAT;
    if (!has_waiting)
        return GW_OK;

    budget_restart(self->load.limits);
    TRY(seat_booking(&self->load, party, self->seed, why));

    if (audit_booking(self->trip, party, (audit_options){0}, why) != GW_OK)
        return reason_withhold(why, "a seating");

    FOR_EACH_MEMBER(member, party)
        member->held = member->seat;
    claim_held_seats(self, party);
    return GW_OK;
}

/* On failure the place is empty again. */
static gw_status take_place(live_cabin *self, booking *place, booking party, gw_reason *why) {
    TRY(refuse_claimed_seats(self, &party, why));
    board(self, place, party);

    gw_status status = seat_those_waiting(self, place, why);
    if (status != GW_OK)
        disembark(self, place);
    return status;
}

static gw_status add_booking(live_cabin *self, booking party, gw_reason *why) {
    flight *trip = self->trip;
    TRY_GROW(trip->bookings, self->booking_capacity, trip->booking_count + 1, self->owner, why);
    booking *place = &trip->bookings[trip->booking_count++];
    *place = (booking){.name = ""};

    gw_status status = take_place(self, place, party, why);
    if (status != GW_OK)
        trip->booking_count--;
    return status;
}

gw_status live_put(live_cabin *self, size_t index, booking party, gw_reason *why) {
    assert(index <= self->trip->booking_count);
    if (index == self->trip->booking_count)
        return add_booking(self, party, why);

    booking *place = &self->trip->bookings[index];
    booking old = disembark(self, place);
    gw_status status = take_place(self, place, party, why);
    if (status != GW_OK)
        board(self, place, old);
    return status;
}

void live_drop(live_cabin *self, size_t index) {
    flight *trip = self->trip;
    assert(index < trip->booking_count);
    disembark(self, &trip->bookings[index]);
    trip->bookings[index] = trip->bookings[--trip->booking_count];
}
