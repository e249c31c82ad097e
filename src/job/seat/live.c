/* The live cabin. A booking is changed in a copy, which replaces it only once all its members are seated. */
#include "gridwright/cabin.h"
#include "job/seat/state.h"
#include "seat/audit.h"
#include "seat/in_turn.h"

struct gw_cabin {
    gw_result *holder; /* owns the memory and the budget */
    flight *trip;
    cabin_load load;
    name_index codes;
    size_t capacity;
    uint32_t
        *claimed; /* for each row, the seats that passengers have: a held seat may be shown as taken, and so not open */
    uint64_t seed;
};

static gw_status open_cabin(gw_result *holder, gw_cabin **made, gw_reason *why) {
    gw_cabin *self;
    if (holder->job->options.kind != GW_SEAT || holder->contest.bytes ||
        option_given(&holder->job->options, OPTION_BOOKINGS) || option_given(&holder->job->options, OPTION_PASSENGERS))
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION,
                    "a live cabin needs a seat job with a cabin's map and no passengers; add those with gw_cabin_seat");
    TRY(seat_job_read_cabin(holder, why));
    TRY_NEW(self, 1, &holder->memory, why);
    *self = (gw_cabin){.holder = holder,
                       .trip = &((seat_state *)holder->state)->trip,
                       .seed = option_number(&holder->job->options, OPTION_SEED)};
    TRY_NEW(self->claimed, self->trip->cabin.row_count, &holder->memory, why);
    TRY(load_open(&self->load, self->trip, &holder->budget, &holder->memory, why));
    *made = self;
    return GW_OK;
}

gw_status gw_cabin_open(gw_job *job, gw_cabin **made, gw_reason *why) {
    gw_reason unwanted;
    gw_result *holder;
    why = why ? why : &unwanted;
    *made = NULL;
    gw_status status = result_open(job, false, &holder, why);
    if (status == GW_OK)
        status = open_cabin(holder, made, why);
    if (status != GW_OK)
        gw_result_free(holder);
    return status;
}

void gw_cabin_free(gw_cabin *self) {
    if (self)
        gw_result_free(self->holder);
}

static const char *or_empty(const char *text) {
    return text ? text : "";
}

static gw_status describe(gw_cabin *self, booking *party, uint32_t first, const gw_passenger *given, notes *ignored,
                          gw_reason *why) {
    const seat_state *state = self->holder->state;
    for (uint32_t i = first; i < party->count; i++) {
        const gw_passenger *one = &given[i - first];
        passenger *member = &party->members[i];
        *member = (passenger){.name = pool_printf(&self->holder->memory, "%s", or_empty(one->name)), .row = i};
        if (!member->name)
            return FAIL_NO_MEMORY(why);
        TRY(traveller_read(self->trip, &state->map,
                           (traveller_words){or_empty(one->age), or_empty(one->type), or_empty(one->seat),
                                             or_empty(one->class_name), or_empty(one->needs), or_empty(one->prefers),
                                             -1},
                           ignored, member, why));
        bool is_claimed = member->held != NO_SEAT && self->claimed[ROW_OF(member->held)] & BIT_OF(member->held);
        for (uint32_t earlier = first; earlier < i && member->held != NO_SEAT; earlier++)
            is_claimed |= party->members[earlier].held == member->held && !party->members[earlier].on_lap;
        if (is_claimed && !member->on_lap)
            return FAIL(why, GW_BAD_INPUT, GW_CODE_SEAT, "%.40s is already somebody's; choose another", one->seat);
    }
    for (uint32_t i = first; i < party->count; i++) {
        const char *with = or_empty(given[i - first].with);
        for (uint32_t adult = 0; adult < party->count && *with; adult++)
            if (is_adult(&party->members[adult]) && text_same(party->members[adult].name, with))
                party->members[i].with = adult;
        if (*with && party->members[i].with == NOBODY)
            return FAIL(why, GW_BAD_INPUT, GW_CODE_WITH,
                        "'%.60s' is no adult of this booking; give their name as it was given", with);
    }
    return booking_settle_holds(self->trip, party, ignored, why);
}

static gw_status seat_newcomers(gw_cabin *self, booking *party, uint32_t first, gw_reason *why) {
    for (passenger *member = party->members + first; member < party->members + party->count; member++)
        if (member->held != NO_SEAT)
            load_sit(&self->load, member, member->held);
    budget_restart(&self->holder->budget);
    gw_status status = seat_booking(&self->load, party, self->seed, why);
    if (status == GW_OK && audit_booking(self->trip, party, (audit_options){0}, why) != GW_OK)
        status = why->status = GW_INTERNAL_ERROR;
    for (passenger *member = party->members + first; member < party->members + party->count && status != GW_OK;
         member++)
        load_rise(&self->load, member);
    return status;
}

gw_status gw_cabin_seat(gw_cabin *self, const char *code, const gw_passenger *passengers, size_t count,
                        gw_seat_name *seats, gw_reason *why) {
    gw_reason unwanted;
    flight *trip = self->trip;
    pool *owner = &self->holder->memory;
    uint32_t index;
    notes ignored = {0};
    why = why ? why : &unwanted;
    if (!code || !*code || !count || count > FLIGHT_MOST_PASSENGERS)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_BOOKING, "a booking needs a name, and from 1 to %d passengers",
                    FLIGHT_MOST_PASSENGERS);
    TRY_GROW(trip->bookings, self->capacity, trip->booking_count + 1, owner, why);
    TRY(name_index_add(&self->codes, text_of(code), owner, &index, why));
    if (index == trip->booking_count)
        trip->bookings[trip->booking_count++] = (booking){.name = self->codes.names[index]};
    booking *old = &trip->bookings[index], party = {old->name, NULL, old->count + (uint32_t)count, false, false};
    TRY_NEW(party.members, party.count, owner, why);
    for (uint32_t i = 0; i < old->count; i++)
        party.members[i] = old->members[i];
    gw_status status = describe(self, &party, old->count, passengers, &ignored, why);
    notes_free(&ignored);
    if (status == GW_OK)
        status = seat_newcomers(self, &party, old->count, why);
    pool_drop(owner, status == GW_OK ? old->members : party.members);
    TRY(status);
    for (size_t i = 0; i < count; i++) {
        passenger *member = &party.members[old->count + i];
        char room[SEAT_NAME_SIZE];
        member->held = member->seat;
        self->claimed[ROW_OF(member->seat)] |= BIT_OF(member->seat);
        if (seats)
            snprintf(seats[i].text, sizeof seats[i].text, "%s", cabin_seat_name(&trip->cabin, member->seat, room));
    }
    *old = party;
    return GW_OK;
}

gw_status gw_cabin_hold(gw_cabin *self, const char *code, const char *seat, gw_reason *why) {
    return gw_cabin_seat(self, code, &(gw_passenger){.seat = seat && *seat ? seat : "?"}, 1, NULL, why);
}

gw_status gw_cabin_release(gw_cabin *self, const char *code, gw_reason *why) {
    gw_reason unwanted;
    uint32_t index;
    if (!name_index_find(&self->codes, text_of(or_empty(code)), &index) || !self->trip->bookings[index].count)
        return FAIL(why ? why : &unwanted, GW_BAD_INPUT, GW_CODE_BOOKING, "nobody is seated under the booking '%.60s'",
                    or_empty(code));
    booking *party = &self->trip->bookings[index];
    FOR_EACH_MEMBER(member, party) {
        self->claimed[ROW_OF(member->seat)] &= ~BIT_OF(member->seat);
        load_rise(&self->load, member);
    }
    pool_drop(&self->holder->memory, party->members);
    *party = (booking){.name = party->name};
    return GW_OK;
}

gw_balance gw_cabin_balance(const gw_cabin *self) {
    seat_balance balance = flight_balance(self->trip);
    return (gw_balance){balance.left, balance.right, balance.front, balance.back, self->load.open_count};
}
