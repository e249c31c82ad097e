#include "seat/improve/lifting.h"

enum {
    PERCENT_WITH_CAUSE = 60, /* the first is chosen for being owed something; or else for having no adult beside */
    PERCENT_PIECE = 40,      /* those who sit side by side with them get up too */
    PERCENT_ALONG = 60,      /* or else each of some others does */
};

/* Whom to lift next. */
typedef enum sought {
    ANYONE,
    OWED_SOMETHING,
    CHILD_WITH_NO_ADULT_BESIDE,
    IN_EARLIER_SEAT_OF_FIRST,
    ADULT_OF_FIRST,
} sought;

typedef struct lifter {
    draft *plan;
    booking *party;
    rng *random;
    const passenger *first;
} lifter;

void lift_all(draft *plan, booking *party) {
    FOR_EACH_MEMBER(member, party)
        draft_lift(plan, member);
}

/* NULL if none of the booking sits there. */
static passenger *member_in(const booking *party, seat_id seat) {
    FOR_EACH_MEMBER(member, party)
        if (member->seat == seat && !member->on_lap)
            return member;
    return NULL;
}

/* Those on both sides of this seat, as far as an aisle or someone of another booking. */
static void lift_neighbours(draft *plan, const booking *party, seat_id seat) {
    for (seat_id left = seat; COLUMN_OF(left) > 0 && member_in(party, left - 1); left--)
        draft_lift(plan, member_in(party, left - 1));
    for (seat_id right = seat; member_in(party, right + 1); right++)
        draft_lift(plan, member_in(party, right + 1));
}

void lift_to_make_way(draft *plan, booking *party, passenger *member) {
    if (draft_state(plan, party)->goes_as_one) {
        lift_all(plan, party);
        return;
    }

    draft_lift(plan, member);
    if (party->has_child)
        lift_neighbours(plan, party, plan->kept_seats[member->row]);
}

static bool has_adult_beside(const booking *party, const passenger *child) {
    FOR_EACH_MEMBER(adult, party)
        if (adult->seat != NO_SEAT && may_escort(party, adult, child) && seats_beside(adult->seat, child->seat))
            return true;
    return false;
}

static bool is_sought(const lifter *self, sought wanted, const passenger *member) {
    switch (wanted) {
    case OWED_SOMETHING:
        return score_seat(self->plan->load, self->party, member).duty > 0;
    case CHILD_WITH_NO_ADULT_BESIDE:
        return member->is_child && !has_adult_beside(self->party, member);
    case IN_EARLIER_SEAT_OF_FIRST:
        return member->seat == earlier_seat_of(self->first);
    case ADULT_OF_FIRST:
        return may_escort(self->party, member, self->first);
    default:
        return true;
    }
}

/* With this chance, lifts the first who is sought, from a random member on. NULL if it lifts nobody. */
static passenger *lift_by_chance(const lifter *self, uint32_t percent, sought wanted) {
    if (!rng_happens(self->random, percent))
        return NULL;

    uint32_t count = self->party->count;
    uint32_t start = rng_below(self->random, count);
    for (uint32_t i = 0; i < count; i++) {
        passenger *member = &self->party->members[(start + i) % count];
        if (member->seat != NO_SEAT && member->held == NO_SEAT && is_sought(self, wanted, member)) {
            draft_lift(self->plan, member);
            return member;
        }
    }
    return NULL;
}

void lift_few(draft *plan, booking *party, rng *random) {
    lifter self = {plan, party, random, NULL};
    self.first = lift_by_chance(&self, PERCENT_WITH_CAUSE, OWED_SOMETHING);
    if (!self.first)
        self.first = lift_by_chance(&self, PERCENT_WITH_CAUSE, CHILD_WITH_NO_ADULT_BESIDE);
    if (!self.first)
        self.first = lift_by_chance(&self, 100, ANYONE);
    if (!self.first)
        return;

    if (rng_happens(random, PERCENT_PIECE)) {
        lift_neighbours(plan, party, plan->kept_seats[self.first->row]);
        return;
    }

    lift_by_chance(&self, PERCENT_ALONG, IN_EARLIER_SEAT_OF_FIRST);
    if (lift_by_chance(&self, PERCENT_ALONG, self.first->is_child ? ADULT_OF_FIRST : ANYONE))
        lift_by_chance(&self, PERCENT_ALONG, CHILD_WITH_NO_ADULT_BESIDE);
}
