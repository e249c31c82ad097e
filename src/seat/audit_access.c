/* An accessible seat is owed only where the booking can take it, so the proof is a better seating. Put the claimant in
 * the seat, lift the rest of their booking, and put those down again one by one: adults first, and each in their old
 * seat if that will do. Whoever is in the way is lifted too, with their booking, and joins the end of the queue. If the
 * queue empties, the seat is owed.
 *
 * Someone who may sit anywhere in their class is never in the way, since a seat there is always left for them. */
#include "seat/audit_access.h"

#include "seat/audit.h"
#include "seat/audit_layout.h"

enum { STEPS_A_SEAT = 1 << 19, STEPS_A_FLIGHT = 1 << 24, MOST_LIFTED = 1024 };

typedef struct person {
    const booking *party;
    const passenger *member;
    struct person *next_in_row; /* as they sit now */
    seat_id seat;               /* in the seating that is being tried; NO_SEAT while they are in the air */
    bool is_lifted;
} person;

typedef struct row_state {
    person *first;
    uint32_t seats, laps; /* that lifted people have been put down in */
} row_state;

struct access_test {
    const flight *trip;
    bool moves_others;
    person *people; /* booking after booking */
    person **of_booking;
    row_state *rows;

    const person *claimant;
    seat_id claimed;
    person *queue[MOST_LIFTED];
    size_t queue_length;
    uint64_t steps, last_step;
};

gw_status access_test_open(access_test **made, const flight *trip, bool moves_others, pool *owner, gw_reason *why) {
    access_test *self;
    TRY_NEW(self, 1, owner, why);
    TRY_NEW(self->people, trip->passenger_count, owner, why);
    TRY_NEW(self->of_booking, trip->booking_count, owner, why);
    TRY_NEW(self->rows, trip->cabin.row_count, owner, why);
    self->trip = trip;
    self->moves_others = moves_others;

    person *next = self->people;
    FOR_EACH_BOOKING(party, trip) {
        self->of_booking[party - trip->bookings] = next;
        FOR_EACH_MEMBER(member, party) {
            *next = (person){.party = party, .member = member, .seat = member->seat};
            if (member->seat != NO_SEAT) {
                next->next_in_row = self->rows[ROW_OF(member->seat)].first;
                self->rows[ROW_OF(member->seat)].first = next;
            }
            next++;
        }
    }
    *made = self;
    return GW_OK;
}

static person *people_of(const access_test *self, const booking *party) {
    return self->of_booking[party - self->trip->bookings];
}

static bool sits_anywhere(const access_test *self, const person *one) {
    return !audit_exit_bar(self->trip, one->party, one->member);
}

/* False if the queue is full. */
static bool lift_booking(access_test *self, const booking *party) {
    person *people = people_of(self, party);
    self->steps += party->count;
    for (int children = 0; children < 2; children++)
        for (person *one = people; one < people + party->count; one++) {
            if (one->member->is_child != children || one->member->held != NO_SEAT || sits_anywhere(self, one))
                continue;
            if (self->queue_length == MOST_LIFTED)
                return false;
            self->queue[self->queue_length++] = one;
            one->is_lifted = true;
            one->seat = NO_SEAT;
        }
    return true;
}

static void put_back_from(access_test *self, size_t length) {
    while (self->queue_length > length) {
        person *one = self->queue[--self->queue_length];
        one->is_lifted = false;
        one->seat = one->member->seat;
    }
}

/* Is the child, in this seat, with one of its adults: as they sit in the answer, or else in the seating being tried? */
static bool has_escort(access_test *self, const person *child, seat_id seat, bool in_answer) {
    const person *people = people_of(self, child->party);
    for (uint32_t i = 0; i < child->party->count; i++) {
        seat_id theirs = in_answer ? people[i].member->seat : people[i].seat;
        self->steps++;
        if (!is_adult(people[i].member) || (child->member->with != NOBODY && child->member->with != i))
            continue;
        if (child->member->on_lap ? theirs == seat : audit_are_near(&self->trip->cabin, theirs, seat))
            return true;
    }
    return false;
}

/* Children whose seats are held do not follow their adults, so they are looked at once the booking is down. */
static bool keeps_held_children(access_test *self, const booking *party) {
    const person *people = people_of(self, party);
    for (const person *child = people; child < people + party->count && party->has_adult; child++) {
        if (!child->member->is_child || child->member->on_lap || child->is_lifted)
            continue;
        bool must_have_escort = party == self->claimant->party || has_escort(self, child, child->seat, true);
        if (must_have_escort && !has_escort(self, child, child->seat, false))
            return false;
    }
    return true;
}

static bool may_have(access_test *self, const person *one, seat_id seat) {
    const cabin *plane = &self->trip->cabin;
    const passenger *member = one->member;
    const row_state *row = &self->rows[ROW_OF(seat)];
    if (cabin_has_tag(plane, seat, TAG_EXIT) || audit_tag_bar(plane, member, seat))
        return false;
    if (member->on_lap)
        return !(row->laps & audit_block(plane, seat)) && has_escort(self, one, seat, false);

    bool is_free = row_free(cabin_row_of(plane, seat)) & ~row->seats & BIT_OF(seat);
    if (!is_free || cabin_class_of(plane, seat) != member->grade || (seat == self->claimed) != (one == self->claimant))
        return false;

    bool was_served = member->has_reduced_mobility && cabin_has_tag(plane, member->seat, TAG_ACCESSIBLE);
    if (was_served && !cabin_has_tag(plane, seat, TAG_ACCESSIBLE))
        return false;
    return !member->is_child || !one->party->has_adult || has_escort(self, one, seat, false);
}

/* Lifts whoever is in the way of someone who takes this seat or lap. False if they cannot be moved. */
static bool clear_way(access_test *self, const person *one, seat_id seat) {
    for (person *other = self->rows[ROW_OF(seat)].first; other; other = other->next_in_row) {
        bool is_in_way = other->seat == seat;
        if (one->member->on_lap)
            is_in_way = other->member->on_lap && audit_block(&self->trip->cabin, seat) & BIT_OF(other->seat);
        if (other->is_lifted || !is_in_way)
            continue;

        if (other->member->held != NO_SEAT || (!self->moves_others && other->party != one->party))
            return false;
        if (!sits_anywhere(self, other) && !lift_booking(self, other->party))
            return false;
    }
    return true;
}

static bool empty_queue(access_test *self, size_t next);

/* Does the queue empty if its next person takes this seat? Either way, all is left as it was. */
static bool try_seat(access_test *self, size_t next, seat_id seat) {
    person *one = self->queue[next];
    size_t length = self->queue_length;
    if (++self->steps > self->last_step || !may_have(self, one, seat))
        return false;

    bool works = false;
    if (clear_way(self, one, seat)) {
        row_state *row = &self->rows[ROW_OF(seat)];
        uint32_t *taken = one->member->on_lap ? &row->laps : &row->seats;
        bool ends_booking = next + 1 == self->queue_length || self->queue[next + 1]->party != one->party;
        one->seat = seat;
        *taken |= BIT_OF(seat);
        works = (!ends_booking || keeps_held_children(self, one->party)) && empty_queue(self, next + 1);
        *taken &= ~BIT_OF(seat);
        one->seat = NO_SEAT;
    }
    put_back_from(self, length);
    return works;
}

static bool try_row(access_test *self, size_t next, int64_t row) {
    const cabin *plane = &self->trip->cabin;
    self->steps++;
    if (row < 0 || row >= (int64_t)plane->row_count)
        return false;
    FOR_EACH_COLUMN(column, plane->rows[row].seats)
        if (SEAT_AT(row, column) != self->queue[next]->member->seat && try_seat(self, next, SEAT_AT(row, column)))
            return true;
    return false;
}

static bool empty_queue(access_test *self, size_t next) {
    if (next == self->queue_length)
        return true;
    if (self->queue[next] == self->claimant)
        return try_seat(self, next, self->claimed);
    if (try_seat(self, next, self->queue[next]->member->seat))
        return true;

    /* Then outward from the claimed seat, which is where the company is wanted. */
    int64_t centre = ROW_OF(self->claimed), row_count = (int64_t)self->trip->cabin.row_count;
    for (int64_t away = 0; away < row_count && self->steps < self->last_step; away++)
        if (try_row(self, next, centre + away) || (away && try_row(self, next, centre - away)))
            return true;
    return false;
}

/* What rules the seat out at once, before any step is spent on the rest of the booking. */
static bool is_out_of_reach(const access_test *self, const booking *party, const passenger *claimant, seat_id seat) {
    const cabin *plane = &self->trip->cabin;
    for (const person *other = self->rows[ROW_OF(seat)].first; other; other = other->next_in_row)
        if (other->seat == seat && other->party != party && !self->moves_others)
            return true;
    return cabin_class_of(plane, seat) != claimant->grade || audit_tag_bar(plane, claimant, seat);
}

bool access_test_is_owed(access_test *self, const booking *party, const passenger *claimant, seat_id seat) {
    self->steps++;
    if (is_out_of_reach(self, party, claimant, seat))
        return false;

    self->claimant = people_of(self, party) + (claimant - party->members);
    self->claimed = seat;
    self->last_step = self->steps + STEPS_A_SEAT;
    bool is_owed = lift_booking(self, party) && empty_queue(self, 0);
    put_back_from(self, 0);
    return is_owed;
}

bool access_test_is_spent(const access_test *self) {
    return self->steps >= STEPS_A_FLIGHT;
}
