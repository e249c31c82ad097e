/* While some seats are tried, the members' own `seat` fields say who has which, so that the score can read them. The
 * load knows nothing of it, and they are cleared again afterwards. */
#include "seat/party/group.h"

enum { WORK_A_PERSON = 4 };

void group_clear(group *self) {
    self->count = 0;
    self->infant_count = 0;
    self->is_plain = true;
    self->best_cost = COST_OF_NO_WAY;
    company_start(&self->everyone, self->load, self->party);
}

static bool minds_which_seat(const passenger *member) {
    return member->wishes || member->earlier || member->has_reduced_mobility;
}

static bool are_alike(const group *self, const passenger *one, const passenger *other) {
    return one->has_paid == other->has_paid && load_treats_alike(self->load, self->party, one, self->party, other);
}

void group_add(group *self, passenger *member) {
    assert(self->count == self->everyone.count);
    if (member->on_lap) {
        assert(self->infant_count < GROUP_MOST);
        self->infants[self->infant_count++] = member;
        return;
    }

    assert(self->count < GROUP_MOST);
    self->members[self->count++] = member;
    company_add(&self->everyone, member);
    if (self->party->has_child || minds_which_seat(member) || !are_alike(self, member, self->members[0]))
        self->is_plain = false;
}

static bool can_take_infant(const group *self, const passenger *adult, uint32_t index) {
    const passenger *infant = self->infants[index];
    seat_id seat = adult->seat;
    if (!may_escort(self->party, adult, infant))
        return false;

    uint32_t laps = self->load->rows[ROW_OF(seat)].laps;
    for (uint32_t before = 0; before < index; before++)
        if (ROW_OF(self->infants[before]->seat) == ROW_OF(seat))
            laps |= BIT_OF(self->infants[before]->seat);
    if (laps & cabin_block_of(self->load->plane, seat))
        return false;
    return load_allowed(self->load, self->party, infant, ROW_OF(seat)) & BIT_OF(seat);
}

/* Puts each infant on the first lap that will do, or where it was before. */
static seat_cost fill_laps(const group *self) {
    seat_cost cost = {0};
    for (uint32_t index = 0; index < self->infant_count; index++) {
        passenger *infant = self->infants[index];
        infant->seat = NO_SEAT;

        for (uint32_t i = 0; i < self->everyone.adult_count; i++) {
            const passenger *adult = self->everyone.adults[i];
            bool is_better = infant->seat == NO_SEAT || earlier_seat_of(infant) == adult->seat;
            if (is_better && can_take_infant(self, adult, index))
                infant->seat = adult->seat;
        }

        if (infant->seat == NO_SEAT)
            return (seat_cost){.duty = DUTY_BROKEN_RULE};
        cost = cost_plus(cost, score_seat(self->load, self->party, infant));
    }
    return cost;
}

/* Whoever claims an accessible seat must take one while any is left, and the others must leave enough for all who wait.
 * A seat that is left counts even if it bars a child, since an adult might move there to make way. */
static bool wrongs_a_claim(const group *self) {
    const cabin_load *load = self->load;
    uint64_t served = 0;
    uint64_t unserved = 0;
    uint64_t unclaimed = 0;
    for (uint32_t i = 0; i < self->count; i++) {
        const passenger *member = self->members[i];
        bool is_accessible = cabin_has_tag(load->plane, member->seat, TAG_ACCESSIBLE);
        served += is_accessible && claims_access(member);
        unserved += !is_accessible && claims_access(member);
        unclaimed += is_accessible && !claims_access(member);
    }

    const passenger *any = self->members[0];
    if (unserved && load_accessible_in_class(load, any) > served)
        return true;

    uint64_t waiting = load->awaiting_access[any->grade];
    uint64_t open_to_all = load->open_accessible[any->grade][YOUTH_INFANT];
    return unclaimed && waiting > served && open_to_all < waiting + unclaimed;
}

static seat_cost cost_of_children(const group *self) {
    const company *everyone = &self->everyone;
    seat_cost cost = {0};
    self->load->work += (uint64_t)everyone->count * everyone->adult_count;

    for (uint32_t i = 0; i < everyone->count; i++) {
        if (!needs_adult_near(self->party, everyone->people[i]))
            continue;

        /* The adult of one who sits already may be among those whom the company has no place for. */
        int64_t far_duty = i < self->count ? DUTY_BROKEN_RULE : DUTY_HELD_CHILD_FAR;
        cost = cost_plus(cost, score_escort(everyone, everyone->people[i], far_duty));
    }
    return cost;
}

/* The part of the cost that depends on who takes which seat. */
static seat_cost cost_of_order(const group *self) {
    seat_cost cost = fill_laps(self);
    self->load->work += self->count;
    for (uint32_t i = 0; i < self->count; i++)
        cost = cost_plus(cost, score_seat(self->load, self->party, self->members[i]));

    if (self->party->has_child)
        cost = cost_plus(cost, cost_of_children(self));
    if (self->count && cabin_has_any(self->load->plane, TAG_ACCESSIBLE) && wrongs_a_claim(self))
        cost.duty += DUTY_BROKEN_RULE;
    return cost;
}

static void swap_seats(passenger *one, passenger *other) {
    seat_id seat = one->seat;
    one->seat = other->seat;
    other->seat = seat;
}

static bool costs_nothing(seat_cost cost) {
    return cost.duty == 0 && cost.comfort == 0;
}

/* Tries each pair's swap once, and keeps those that help, or with `takes_level` those that do no harm. */
static bool swap_pairs(const group *self, bool takes_level, seat_cost *cost) {
    bool has_helped = false;
    for (uint32_t i = 0; i < self->count; i++)
        for (uint32_t k = 0; k < i && !costs_nothing(*cost); k++) {
            swap_seats(self->members[i], self->members[k]);
            seat_cost changed = cost_of_order(self);

            bool helps = cost_is_less(changed, *cost);
            bool harms = cost_is_less(*cost, changed);
            if (helps || (takes_level && !harms))
                *cost = changed;
            else
                swap_seats(self->members[i], self->members[k]);
            has_helped |= helps;
        }
    return has_helped;
}

/* Tries each pair's swap, and makes only the one that helps most, if any does. */
static bool swap_best_pair(const group *self, seat_cost *cost) {
    passenger *one = NULL;
    passenger *other = NULL;
    for (uint32_t i = 0; i < self->count; i++)
        for (uint32_t k = 0; k < i; k++) {
            swap_seats(self->members[i], self->members[k]);
            seat_cost changed = cost_of_order(self);
            swap_seats(self->members[i], self->members[k]);

            if (cost_is_less(changed, *cost)) {
                *cost = changed;
                one = self->members[i];
                other = self->members[k];
            }
        }

    if (one)
        swap_seats(one, other);
    return one != NULL;
}

static bool has_stayer(const group *self) {
    for (uint32_t i = 0; i < self->count; i++)
        if (self->members[i]->seat == earlier_seat_of(self->members[i]))
            return true;
    return false;
}

/* A swap that mends something weightier than a move may unseat those who were staying, and no later swap need bring
 * them back. So while that can happen, the first swap that helps is not good enough.
 *
 * Level swaps are a last resort, since a child may have to pass another to reach an adult. */
static seat_cost improve_order(const group *self) {
    seat_cost cost = cost_of_order(self);
    if (self->is_plain || costs_nothing(cost))
        return cost;

    bool must_choose = has_stayer(self);
    while (must_choose && cost.duty >= DUTY_PARTY_PARTED)
        must_choose = swap_best_pair(self, &cost);

    bool has_helped = true;
    while (has_helped) {
        has_helped = swap_pairs(self, false, &cost);
        if (!has_helped && group_may_lack_escort(self, cost))
            has_helped = swap_pairs(self, true, &cost);
    }

    fill_laps(self); /* they are still as the last swap that was tried left them */
    return cost;
}

/* Gives the members these seats: each their earlier one, if it is among them. Returns how many have to move. */
static int64_t deal_seats(const group *self, const seat_id *seats) {
    for (uint32_t i = 0; i < self->count; i++)
        self->members[i]->seat = seats[i];
    if (!self->load->trip->is_revision)
        return 0;

    for (uint32_t i = 0; i < self->count; i++)
        for (uint32_t k = 0; k < self->count; k++)
            if (self->members[k]->seat == earlier_seat_of(self->members[i]))
                swap_seats(self->members[i], self->members[k]);

    int64_t moves = 0;
    for (uint32_t i = 0; i < self->count; i++)
        moves += has_changed_seat(self->members[i]);
    return moves;
}

static void keep_as_best(group *self, seat_cost cost) {
    self->best_cost = cost;
    for (uint32_t i = 0; i < self->count; i++)
        self->best[i] = self->members[i]->seat;
    for (uint32_t i = 0; i < self->infant_count; i++)
        self->best_laps[i] = self->infants[i]->seat;
}

void group_try(group *self, const seat_id *seats) {
    self->load->work += WORK_A_PERSON * (uint64_t)self->everyone.count;
    seat_cost least_for_order = {deal_seats(self, seats) * DUTY_MOVE, self->least_for_children};
    seat_cost cost = score_shape(&self->everyone);
    cost = cost_plus(cost, foresee(self->load, seats, self->count, self->manner.crowding, self->manner.noise));

    if (cost_is_less(cost_plus(cost, least_for_order), self->best_cost)) {
        cost = cost_plus(cost, improve_order(self));
        if (cost_is_less(cost, self->best_cost))
            keep_as_best(self, cost);
    }

    for (uint32_t i = 0; i < self->count; i++)
        self->members[i]->seat = NO_SEAT;
    for (uint32_t i = 0; i < self->infant_count; i++)
        self->infants[i]->seat = NO_SEAT;
}

void group_sit_down(group *self) {
    assert(group_has_way(self));
    for (uint32_t i = 0; i < self->count; i++)
        load_sit(self->load, self->members[i], self->best[i]);
    for (uint32_t i = 0; i < self->infant_count; i++)
        load_sit(self->load, self->infants[i], self->best_laps[i]);
}
