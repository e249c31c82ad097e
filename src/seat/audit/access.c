/* An accessible seat is owed only where the booking can take it, so the proof is a better seating. Put the claimant in
 * the seat, lift the rest of their booking, and put those down again one by one: adults first, and each in their old
 * seat if that will do. Whoever is in the way is lifted too, with their booking, and joins the end of the queue. If the
 * queue empties, the seat is owed.
 *
 * For example, Ann has reduced mobility and sits in 9A, with her son in 9B, and 2C is accessible. Both are lifted, and
 * Ann takes 2C. Her son's old seat is too far from her, so he tries row 2, then rows 3 and 1, and so on outward.
 *
 * Someone who may sit anywhere in their class is never in the way, since a seat there is always left for them. */
#include "seat/audit/access.h"

#include "seat/audit/bars.h"
#include "seat/audit/layout.h"

/* A step is about one seat or one passenger looked at. */
enum { STEPS_A_SEAT = 1 << 19, STEPS_A_FLIGHT = 1 << 24, MOST_LIFTED = 1024 };

typedef struct person {
    const booking *party;
    const passenger *member;
    struct person *next_in_row; /* as they sit in the answer */
    seat_id seat;               /* in the trial; NO_SEAT from being lifted until they are put down */
    bool is_lifted;             /* they are in the queue, whether put down yet or not */
} person;

typedef struct row_state {
    person *first;        /* of those who sit here in the answer */
    uint32_t seats, laps; /* that lifted people have been put down in */
} row_state;

struct access_test {
    const flight *trip;
    bool moves_others;
    person **of_booking; /* each booking's people, in the order of its members */
    row_state *rows;

    const person *claimant;
    seat_id claimed;
    person *queue[MOST_LIFTED];
    size_t queue_length;
    uint64_t steps;     /* for the whole flight */
    uint64_t last_step; /* at which the claimed seat is given up */
};

/* The seating that is being judged, or the better one that is being built. */
typedef enum which_seating { IN_ANSWER, IN_TRIAL } which_seating;

gw_status access_test_open(access_test **made, const flight *trip, bool moves_others, pool *owner, gw_reason *why) {
    access_test *self;
    person *people;
    TRY_NEW(self, 1, owner, why);
    TRY_NEW(people, trip->passenger_count, owner, why);
    TRY_NEW(self->of_booking, trip->booking_count, owner, why);
    TRY_NEW(self->rows, trip->cabin.row_count, owner, why);
    self->trip = trip;
    self->moves_others = moves_others;

    person *next = people;
    FOR_EACH_BOOKING(party, trip) {
        self->of_booking[party - trip->bookings] = next;
        FOR_EACH_MEMBER(member, party) {
            *next = (person){.party = party, .member = member, .seat = member->seat};
            if (member->seat != NO_SEAT) {
                row_state *row = &self->rows[ROW_OF(member->seat)];
                next->next_in_row = row->first;
                row->first = next;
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
    return audit_sits_anywhere(self->trip, one->party, one->member);
}

/* Leaves alone those who cannot move, and those who need not. False if the queue is full. */
static bool lift_person(access_test *self, person *one) {
    if (one->member->held != NO_SEAT || sits_anywhere(self, one))
        return true;
    if (self->queue_length == MOST_LIFTED)
        return false;

    assert(!one->is_lifted);
    self->queue[self->queue_length++] = one;
    one->is_lifted = true;
    one->seat = NO_SEAT;
    return true;
}

/* Children come last, since where they may sit depends on their adults. False if the queue is full. */
static bool lift_booking(access_test *self, const booking *party) {
    person *people = people_of(self, party);
    self->steps += party->count;

    for (person *one = people; one < people + party->count; one++)
        if (!one->member->is_child && !lift_person(self, one))
            return false;

    for (person *one = people; one < people + party->count; one++)
        if (one->member->is_child && !lift_person(self, one))
            return false;
    return true;
}

/* Cuts the queue to this length, and returns those who leave it to their seats in the answer. */
static void put_back_from(access_test *self, size_t length) {
    while (self->queue_length > length) {
        person *one = self->queue[--self->queue_length];
        one->is_lifted = false;
        one->seat = one->member->seat;
    }
}

/* Would the child, in this seat, be with one of its adults? */
static bool has_escort(access_test *self, const person *child, seat_id seat, which_seating seating) {
    const person *people = people_of(self, child->party);
    uint32_t own_adult = child->member->with;

    for (uint32_t i = 0; i < child->party->count; i++) {
        self->steps++;
        if (!is_adult(people[i].member) || (own_adult != NOBODY && own_adult != i))
            continue;

        seat_id theirs = seating == IN_ANSWER ? people[i].member->seat : people[i].seat;
        bool is_with_child = child->member->on_lap ? theirs == seat : audit_are_near(&self->trip->cabin, theirs, seat);
        if (is_with_child)
            return true;
    }
    return false;
}

/* Children whose seats are held do not follow their adults, so they are looked at once the booking is down. In the
 * claimant's booking each must have an adult near. In another, none may lose the adult that it had. */
static bool keeps_held_children(access_test *self, const booking *party) {
    if (!party->has_adult)
        return true;

    const person *people = people_of(self, party);
    for (const person *child = people; child < people + party->count; child++) {
        if (!child->member->is_child || child->member->on_lap || child->is_lifted)
            continue;

        bool must_have_escort = party == self->claimant->party || has_escort(self, child, child->seat, IN_ANSWER);
        if (must_have_escort && !has_escort(self, child, child->seat, IN_TRIAL))
            return false;
    }
    return true;
}

/* Do the rules let a lifted person have this seat or lap, given those who have been put down so far? */
static bool may_have(access_test *self, const person *one, seat_id seat) {
    const cabin *plane = &self->trip->cabin;
    const passenger *member = one->member;
    const row_state *row = &self->rows[ROW_OF(seat)];

    if (cabin_has_tag(plane, seat, TAG_EXIT) && audit_exit_bar(self->trip, one->party, member))
        return false;
    if (audit_tag_bar(plane, one->party, member, seat))
        return false;
    if (member->on_lap)
        return !(row->laps & audit_block(plane, seat)) && has_escort(self, one, seat, IN_TRIAL);

    bool is_free = row_free(cabin_row_of(plane, seat)) & ~row->seats & BIT_OF(seat);
    if (!is_free || cabin_class_of(plane, seat) != member->grade)
        return false;

    /* The claimant has the claimed seat, and nobody else does. */
    if ((seat == self->claimed) != (one == self->claimant))
        return false;

    bool was_served = member->has_reduced_mobility && cabin_has_tag(plane, member->seat, TAG_ACCESSIBLE);
    if (was_served && !cabin_has_tag(plane, seat, TAG_ACCESSIBLE))
        return false;

    bool needs_escort = member->is_child && one->party->has_adult;
    return !needs_escort || has_escort(self, one, seat, IN_TRIAL);
}

/* `other` sits in the same row as the seat that `one` is to take. */
static bool is_in_way(const access_test *self, const person *other, const person *one, seat_id seat) {
    if (other->is_lifted)
        return false;
    if (one->member->on_lap)
        return other->member->on_lap && (audit_block(&self->trip->cabin, seat) & BIT_OF(other->seat));
    return other->seat == seat;
}

/* Lifts whoever is in the way of someone who takes this seat or lap. False if they cannot be moved. */
static bool clear_way(access_test *self, const person *one, seat_id seat) {
    for (person *other = self->rows[ROW_OF(seat)].first; other; other = other->next_in_row) {
        if (!is_in_way(self, other, one, seat))
            continue;

        bool may_move = other->member->held == NO_SEAT && (self->moves_others || other->party == one->party);
        if (!may_move)
            return false;
        if (!sits_anywhere(self, other) && !lift_booking(self, other->party))
            return false;
    }
    return true;
}

static bool can_empty_queue(access_test *self, size_t next);

/* Puts the queue's next person down in a seat that has been cleared, goes on with the rest, and lifts them again. */
static bool try_cleared_seat(access_test *self, size_t next, seat_id seat) {
    person *one = self->queue[next];
    row_state *row = &self->rows[ROW_OF(seat)];
    uint32_t *taken = one->member->on_lap ? &row->laps : &row->seats;
    one->seat = seat;
    *taken |= BIT_OF(seat);

    bool ends_booking = next + 1 == self->queue_length || self->queue[next + 1]->party != one->party;
    bool strands_child = ends_booking && !keeps_held_children(self, one->party);
    bool works = !strands_child && can_empty_queue(self, next + 1);

    *taken &= ~BIT_OF(seat);
    one->seat = NO_SEAT;
    return works;
}

/* Does the queue empty if its next person takes this seat? Either way, all is left as it was. */
static bool try_seat(access_test *self, size_t next, seat_id seat) {
    assert(next < self->queue_length);
    const person *one = self->queue[next];

    self->steps++;
    if (self->steps > self->last_step || !may_have(self, one, seat))
        return false;

    size_t length = self->queue_length;
    bool works = clear_way(self, one, seat) && try_cleared_seat(self, next, seat);
    put_back_from(self, length);
    return works;
}

/* Tries each seat of the row but the person's old one, which has been tried. The row may be outside the cabin. */
static bool try_row(access_test *self, size_t next, int64_t row) {
    const cabin *plane = &self->trip->cabin;
    self->steps++;
    if (row < 0 || row >= (int64_t)plane->row_count)
        return false;

    seat_id old_seat = self->queue[next]->member->seat;
    FOR_EACH_COLUMN(column, plane->rows[row].seats) {
        seat_id seat = SEAT_AT(row, column);
        if (seat != old_seat && try_seat(self, next, seat))
            return true;
    }
    return false;
}

/* Can everyone in the queue from `next` on be put down? */
static bool can_empty_queue(access_test *self, size_t next) {
    if (next == self->queue_length)
        return true;

    const person *one = self->queue[next];
    if (one == self->claimant)
        return try_seat(self, next, self->claimed);
    if (try_seat(self, next, one->member->seat))
        return true;

    /* Then outward from the claimed seat, which is where the company is wanted. */
    int64_t centre = ROW_OF(self->claimed);
    int64_t row_count = (int64_t)self->trip->cabin.row_count;
    for (int64_t away = 0; away < row_count && self->steps < self->last_step; away++) {
        if (try_row(self, next, centre + away))
            return true;
        if (away > 0 && try_row(self, next, centre - away))
            return true;
    }
    return false;
}

/* What rules the seat out at once, before any step is spent on the rest of the booking. */
static bool is_out_of_reach(const access_test *self, const booking *party, const passenger *claimant, seat_id seat) {
    if (!self->moves_others)
        for (const person *other = self->rows[ROW_OF(seat)].first; other; other = other->next_in_row)
            if (other->seat == seat && other->party != party)
                return true;

    const cabin *plane = &self->trip->cabin;
    return cabin_class_of(plane, seat) != claimant->grade || audit_tag_bar(plane, party, claimant, seat);
}

bool access_test_is_owed(access_test *self, const booking *party, const passenger *claimant, seat_id seat) {
    assert(claimant->has_reduced_mobility && claimant->held == NO_SEAT); /* so they are lifted with their booking */
    assert(self->queue_length == 0);

    self->steps++;
    if (is_out_of_reach(self, party, claimant, seat))
        return false;

    self->claimant = people_of(self, party) + (claimant - party->members);
    self->claimed = seat;
    self->last_step = self->steps + STEPS_A_SEAT;

    bool is_owed = lift_booking(self, party) && can_empty_queue(self, 0);
    put_back_from(self, 0);
    return is_owed;
}

bool access_test_is_spent(const access_test *self) {
    return self->steps >= STEPS_A_FLIGHT;
}
