#include "seat/score.h"

#include <stdlib.h>

/* Further apart than this, a party is no worse off. */
enum { MOST_ROWS_APART = 48 };

/* A booking of more than this is a group with leaders, who must be able to see it all. */
enum { LARGEST_FAMILY_OR_FRIENDS = 12 };

/* Either side or half may have so many more than the other. A half may also have a share of all who are aboard. */
enum { EXCESS_NOT_MINDED = 2, ABOARD_FOR_ONE_MORE = 12 };

void company_start(company *self, const cabin_load *load, const booking *party) {
    self->load = load;
    self->party = party;
    self->count = 0;
    self->adult_count = 0;
}

void company_add(company *self, const passenger *member) {
    assert(self->count < COMPANY_MOST && !member->on_lap);
    self->people[self->count++] = member;
    if (is_adult(member))
        self->adults[self->adult_count++] = member;
}

void footprint_add(footprint *self, seat_id seat) {
    for (uint32_t i = self->count; i-- > 0;)
        if (self->rows[i] == ROW_OF(seat)) {
            self->columns[i] |= BIT_OF(seat);
            return;
        }

    assert(self->count < COMPANY_MOST);
    self->rows[self->count] = ROW_OF(seat);
    self->columns[self->count++] = BIT_OF(seat);
}

static bool is_one_run(const cabin *plane, const footprint *seats) {
    return seats->count == 1 && first_run(&plane->rows[seats->rows[0]], seats->columns[0]) == seats->columns[0];
}

static int64_t cost_of_aisles(uint32_t run) {
    uint32_t starts_of_blocks = run & ~(run << 1);
    return (__builtin_popcount(starts_of_blocks) - 1) * COMFORT_AISLE;
}

static int64_t cost_of_pieces(const cabin_row *row, uint32_t columns) {
    int64_t cost = 0;
    while (columns) {
        uint32_t run = first_run(row, columns);
        columns ^= run;

        int64_t length = __builtin_popcount(run);
        cost += COMFORT_PIECE + cost_of_aisles(run) + length * length * COMFORT_UNEVEN;
        if (length == 1)
            cost += COMFORT_ALONE;
    }
    return cost;
}

static int64_t cost_of_split(const cabin *plane, const footprint *seats) {
    int64_t cost = COMFORT_SPLIT - COMFORT_PIECE;
    uint32_t first_row = UINT32_MAX;
    uint32_t last_row = 0;
    uint32_t columns = 0;
    for (uint32_t i = 0; i < seats->count; i++) {
        cost += cost_of_pieces(&plane->rows[seats->rows[i]], seats->columns[i]);
        first_row = MIN(first_row, seats->rows[i]);
        last_row = MAX(last_row, seats->rows[i]);
        columns |= seats->columns[i];
    }

    cost += MIN(last_row - first_row, MOST_ROWS_APART) * COMFORT_ROW_APART;
    if (seats->count > 1)
        cost += __builtin_popcount(columns) * COMFORT_STAGGERED;
    return cost;
}

static int64_t count_gaps(const footprint *seats) {
    int64_t gaps = (int64_t)seats->count - 1;
    for (uint32_t i = 0; i < seats->count; i++)
        for (uint32_t k = 0; k < seats->count; k++)
            gaps -= seats->rows[k] == seats->rows[i] + 1;
    return gaps;
}

/* Newcomers move nobody, so it is enough that those who were there before are still in one run. */
static bool earlier_members_are_together(const company *self) {
    footprint seats;
    seats.count = 0;
    for (uint32_t i = 0; i < self->count; i++)
        if (self->people[i]->earlier)
            footprint_add(&seats, self->people[i]->seat);
    return seats.count == 0 || is_one_run(self->load->plane, &seats);
}

seat_cost score_shape(const company *self) {
    const cabin *plane = self->load->plane;
    if (self->count < 2)
        return (seat_cost){0};

    footprint seats;
    seats.count = 0;
    for (uint32_t i = 0; i < self->count; i++)
        footprint_add(&seats, self->people[i]->seat);
    if (is_one_run(plane, &seats))
        return (seat_cost){.comfort = cost_of_aisles(seats.columns[0])};

    seat_cost cost = {.comfort = cost_of_split(plane, &seats)};
    if (self->party->count > LARGEST_FAMILY_OR_FRIENDS)
        cost.comfort += count_gaps(&seats) * COMFORT_SCATTERED;
    if (self->party->was_together && !earlier_members_are_together(self))
        cost.duty = DUTY_PARTY_PARTED;
    return cost;
}

seat_cost score_escort(const company *self, const passenger *child, int64_t far_duty) {
    bool is_near = false;
    for (uint32_t i = 0; i < self->adult_count; i++) {
        const passenger *adult = self->adults[i];
        if (!may_escort(self->party, adult, child))
            continue;
        if (seats_beside(adult->seat, child->seat))
            return (seat_cost){0};
        is_near = is_near || cabin_seats_near(self->load->plane, adult->seat, child->seat);
    }

    seat_cost cost = {.comfort = COMFORT_CHILD_NOT_BESIDE};
    if (child->earlier && child->earlier->was_beside_adult)
        cost.duty += DUTY_CHILD_PARTED;
    if (!is_near)
        cost.duty += far_duty;
    return cost;
}

static seat_cost cost_of_access(const cabin *plane, const passenger *member) {
    bool is_accessible = cabin_has_tag(plane, member->seat, TAG_ACCESSIBLE);
    if (is_accessible == member->has_reduced_mobility)
        return (seat_cost){0};
    if (is_accessible)
        return (seat_cost){.comfort = COMFORT_ACCESSIBLE_WASTED};
    return (seat_cost){.duty = member->claim == CLAIM_FIRM ? DUTY_BROKEN_RULE : DUTY_ACCESS_UNSERVED};
}

static int64_t cost_of_payment(const cabin *plane, const passenger *member) {
    if (cabin_has_tag(plane, member->seat, TAG_PAID) == member->has_paid)
        return 0;
    return member->has_paid ? DUTY_PAYER_UNSERVED : DUTY_PAID_GIVEN_AWAY;
}

static int64_t cost_of_wishes(const cabin *plane, const passenger *member) {
    unsigned unmet = member->wishes & ~kind_of_seat(plane, member->seat) & ~(unsigned)WISH_FRONT;
    int64_t cost = __builtin_popcount(unmet) * COMFORT_WISH;
    if (member->wishes & WISH_FRONT)
        cost += COMFORT_LAST_ROW * ROW_OF(member->seat) / (int64_t)plane->row_count;
    return cost;
}

seat_cost score_seat(const cabin_load *load, const booking *party, const passenger *member) {
    const cabin *plane = load->plane;
    seat_cost cost = {.duty = has_changed_seat(member) ? DUTY_MOVE : 0};
    if (member->on_lap || member->held != NO_SEAT)
        return cost;

    if (!(load_allowed(load, party, member, ROW_OF(member->seat)) & BIT_OF(member->seat)))
        return (seat_cost){.duty = DUTY_BROKEN_RULE};
    if (cabin_has_any(plane, TAG_ACCESSIBLE))
        cost = cost_plus(cost, cost_of_access(plane, member));
    if (cabin_has_any(plane, TAG_PAID))
        cost.duty += cost_of_payment(plane, member);

    if (has_changed_seat(member)) {
        unsigned lost = member->earlier->kind & ~kind_of_seat(plane, member->seat);
        cost.comfort += __builtin_popcount(lost) * COMFORT_KIND_LOST;
    }
    if (member->wishes)
        cost.comfort += cost_of_wishes(plane, member);
    return cost;
}

static void gather_party(company *self, const cabin_load *load, const booking *party) {
    company_start(self, load, party);
    FOR_EACH_MEMBER(member, party)
        if (!member->on_lap)
            company_add(self, member);
}

seat_cost score_party(const cabin_load *load, const booking *party) {
    company everyone;
    gather_party(&everyone, load, party);

    seat_cost cost = score_shape(&everyone);
    FOR_EACH_MEMBER(member, party) {
        cost = cost_plus(cost, score_seat(load, party, member));
        if (!needs_adult_near(party, member))
            continue;

        int64_t far_duty = member->held == NO_SEAT ? DUTY_BROKEN_RULE : DUTY_HELD_CHILD_FAR;
        cost = cost_plus(cost, score_escort(&everyone, member, far_duty));
    }
    return cost;
}

int64_t score_least_for_children(const company *self) {
    int64_t children = 0;
    for (uint32_t i = 0; i < self->count; i++)
        children += needs_adult_near(self->party, self->people[i]);

    int64_t sides = 2 * (int64_t)self->adult_count;
    return MAX(children - sides, 0) * COMFORT_CHILD_NOT_BESIDE;
}

int64_t score_least_comfort(const cabin_load *load, const booking *party) {
    company everyone;
    gather_party(&everyone, load, party);
    return score_least_for_children(&everyone) + (everyone.count > load->plane->widest_row ? COMFORT_SPLIT : 0);
}

int64_t score_imbalance(const cabin_load *load, int64_t left_excess, int64_t front_excess) {
    int64_t sideways = llabs(left_excess) - EXCESS_NOT_MINDED;
    int64_t lengthways = llabs(front_excess) - EXCESS_NOT_MINDED - (int64_t)load->aboard / ABOARD_FOR_ONE_MORE;
    return MAX(sideways, 0) + MAX(lengthways, 0);
}
