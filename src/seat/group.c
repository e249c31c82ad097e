#include "seat/group.h"

#include <stdlib.h>
#include <string.h>

/* What short runs of open seats are likely to cost later parties. */
static int64_t waste(const cabin_row *row, uint32_t open) {
    static const int by_length[] = {0, 9, 3, 3, 2, 2};
    int64_t sum = 2 * __builtin_popcount(open & ~(open << 1) & ~(open >> 1));
    for (uint32_t run; open; open ^= run) {
        run = first_run(row, open);
        sum += __builtin_popcount(run) < (int)COUNT_OF(by_length) ? by_length[__builtin_popcount(run)] : 0;
    }
    return sum;
}

static int64_t cost_of_row(const group *self, uint32_t index, uint32_t fresh, uint32_t all, int64_t *pieces) {
    const cabin_row *row = &self->load->plane->rows[index];
    uint32_t open = self->load->rows[index].open, aisle = row_aisle_seats(row);
    bool is_roomy = self->crowding == CROWDING_ROOMY;
    int64_t cost = 0;
    for (uint32_t rest = all, run; rest; rest ^= run, ++*pieces) {
        run = first_run(row, rest);
        int64_t length = __builtin_popcount(run);
        cost += (length == 1 && self->count + self->seated_count > 1) * COST_ALONE +
                (length * length) * (all != run || self->count + self->seated_count > length) * COST_IMBALANCE * 2;
        cost += (__builtin_popcount(run & ~(run << 1)) - 1) * COST_AISLE;
    }
    int64_t rank = 3 * __builtin_popcount(fresh & ~row->tagged[TAG_LEGROOM]) + __builtin_popcount(fresh & ~aisle) +
                   __builtin_popcount(fresh & ~aisle & ~row_window_seats(row));
    /* Those who may sit in a restricted seat leave a plain one for those who may not. */
    unsigned restricting = self->load->plane->tags_present & BARRING_TAGS & ~TAG_BIT(TAG_NO_INFANT);
    int64_t plain = __builtin_popcount(fresh & ~row_with_tags(row, restricting));
    return cost + rank * (is_roomy ? 256 : 4) + (is_roomy ? 0 : plain * 200) +
           (waste(row, open & ~fresh) - waste(row, open)) * (is_roomy ? 8 : 256);
}

/* The part of the cost that does not depend on who takes which seat. */
static int64_t cost_of_seats(const group *self, const seat_id *seats) {
    const cabin_load *load = self->load;
    uint32_t rows[GROUP_MOST + GROUP_MOST_SEATED], fresh[COUNT_OF(rows)], all[COUNT_OF(rows)], count = 0;
    uint32_t first = UINT32_MAX, last = 0, columns = 0;
    int64_t cost = 0, pieces = 0, lean = load->left_excess, trim = load->front_excess;
    for (uint32_t i = 0; i < self->count + self->seated_count; i++) {
        seat_id seat = i < self->count ? seats[i] : self->seated[i - self->count]->seat;
        uint32_t at = 0;
        while (at < count && rows[at] != ROW_OF(seat))
            at++;
        if (at == count) {
            rows[count++] = ROW_OF(seat);
            fresh[at] = all[at] = 0;
        }
        all[at] |= BIT_OF(seat);
        fresh[at] |= i < self->count ? BIT_OF(seat) : 0;
    }
    for (uint32_t i = 0; i < count; i++) {
        const cabin_row *row = &load->plane->rows[rows[i]];
        cost += cost_of_row(self, rows[i], fresh[i], all[i], &pieces);
        lean += __builtin_popcount(fresh[i] & row->layout->left) - __builtin_popcount(fresh[i] & row->layout->right);
        trim += row->half * __builtin_popcount(fresh[i]);
        first = MIN(first, rows[i]);
        last = MAX(last, rows[i]);
        columns |= all[i];
    }
    int64_t imbalance = MAX(llabs(lean) - 2, 0) + MAX(llabs(trim) - 2 - (int64_t)load->aboard / 12, 0);
    return cost + (pieces - 1) * COST_PIECE + MIN(last - first, 48) * COST_ROW_APART +
           (count > 1 ? __builtin_popcount(columns) * 4 * COST_IMBALANCE : 0) +
           MIN(imbalance - MAX(llabs(load->left_excess) - 2, 0) -
                   MAX(llabs(load->front_excess) - 2 - (int64_t)load->aboard / 12, 0),
               12) *
               (self->crowding == CROWDING_FULL ? 32 : COST_IMBALANCE) +
           (llabs(lean) < llabs(load->left_excess) ? 0 : 2) + (llabs(trim) < llabs(load->front_excess) ? 0 : 1) +
           (self->noise ? rng_below(self->noise, self->crowding == CROWDING_ROOMY ? 200 : 300) : 0);
}

static const passenger *person_at(const group *self, const seat_id *seats, uint32_t index, seat_id *seat) {
    const passenger *person = index < self->count ? self->members[index] : self->seated[index - self->count];
    *seat = index < self->count ? seats[index] : person->seat;
    return person;
}

static int64_t cost_of_child(const group *self, const seat_id *seats, uint32_t index) {
    seat_id own, other;
    const passenger *child = person_at(self, seats, index, &own);
    int64_t cost = index < self->count ? COST_BROKEN_RULE : COST_HELD_CHILD_FAR;
    for (uint32_t i = 0; i < self->count + self->seated_count && cost; i++)
        if (may_escort(self->party, person_at(self, seats, i, &other), child) &&
            cabin_seats_near(self->load->plane, own, other))
            cost = seats_beside(own, other) ? 0 : COST_CHILD_NOT_BESIDE;
    return cost;
}

static int64_t cost_of_laps(const group *self, const seat_id *seats, seat_id *laps) {
    int64_t cost = 0;
    for (uint32_t k = 0; k < self->infant_count; k++) {
        laps[k] = NO_SEAT;
        for (uint32_t i = 0; i < self->count + self->seated_count && laps[k] == NO_SEAT; i++) {
            seat_id seat;
            bool suits = may_escort(self->party, person_at(self, seats, i, &seat), self->infants[k]);
            uint32_t taken = self->load->rows[ROW_OF(seat)].laps;
            for (uint32_t earlier = 0; earlier < k; earlier++)
                taken |= ROW_OF(laps[earlier]) == ROW_OF(seat) ? BIT_OF(laps[earlier]) : 0;
            if (suits && !(taken & cabin_block_of(self->load->plane, seat)) &&
                load_allowed(self->load, self->party, self->infants[k], ROW_OF(seat)) & BIT_OF(seat))
                laps[k] = seat;
        }
        cost += laps[k] == NO_SEAT ? COST_BROKEN_RULE : 0;
    }
    return cost;
}

/* Enough must be left for all who wait, counting only those seats that any of them could have. */
static bool is_needed_by_others(const group *self, const passenger *member, uint64_t served, uint64_t unclaimed) {
    uint64_t waiting = self->load->awaiting_access[member->grade];
    return waiting > served && self->load->open_accessible[member->grade][2] < waiting + unclaimed;
}

/* `served` counts the group's accessible seats that go to those who claim one, and `*unclaimed` the others so far. */
static int64_t cost_of_access(const group *self, const passenger *member, seat_id seat, uint64_t served,
                              uint64_t *unclaimed) {
    bool is_accessible = cabin_has_tag(self->load->plane, seat, TAG_ACCESSIBLE);
    if (claims_access(member)) {
        /* A seat that is left counts even if it bars a child, since an adult might move there to make way. */
        bool is_owed = member->claim == CLAIM_FIRM || load_accessible_in_class(self->load, member) > served;
        return is_owed && !is_accessible ? COST_BROKEN_RULE : 0;
    }

    if (is_accessible && is_needed_by_others(self, member, served, ++*unclaimed))
        return COST_BROKEN_RULE;
    return is_accessible != member->has_reduced_mobility ? COST_ACCESSIBLE_WASTED : 0;
}

static int64_t cost_of_order(const group *self, const seat_id *seats, seat_id *laps) {
    cabin_load *load = self->load;
    int64_t cost = cost_of_laps(self, seats, laps);
    uint64_t served = 0, unclaimed = 0;
    load->work += (uint64_t)self->count * (self->party->has_child ? self->count + self->seated_count : 1);

    for (uint32_t i = 0; i < self->count; i++)
        served += claims_access(self->members[i]) && cabin_has_tag(load->plane, seats[i], TAG_ACCESSIBLE);
    for (uint32_t i = 0; i < self->count; i++) {
        const passenger *member = self->members[i];
        const cabin_row *row = cabin_row_of(load->plane, seats[i]);
        uint32_t bit = BIT_OF(seats[i]);
        cost += load_allowed(load, self->party, member, ROW_OF(seats[i])) & bit ? 0 : COST_BROKEN_RULE;
        cost += cost_of_access(self, member, seats[i], served, &unclaimed);
        if (!member->wishes)
            continue;
        unsigned met = (row_window_seats(row) & bit ? WISH_WINDOW : 0) | (row_aisle_seats(row) & bit ? WISH_AISLE : 0) |
                       (row->tagged[TAG_LEGROOM] & bit ? WISH_LEGROOM : 0) | WISH_FRONT;
        cost += __builtin_popcount(member->wishes & ~met) * COST_WISH;
        cost += member->wishes & WISH_FRONT
                    ? 3 * COST_WISH * (int64_t)ROW_OF(seats[i]) / (int64_t)load->plane->row_count
                    : 0;
    }
    for (uint32_t i = 0; i < self->count + self->seated_count && self->party->has_child && self->party->has_adult; i++)
        cost += (i < self->count ? self->members[i] : self->seated[i - self->count])->is_child
                    ? cost_of_child(self, seats, i)
                    : 0;
    return cost;
}

static void swap_seats(seat_id *seats, uint32_t i, uint32_t j) {
    seat_id kept = seats[i];
    seats[i] = seats[j];
    seats[j] = kept;
}

/* Swaps pairs while that helps, and takes level steps for a while, since a child may have to pass another. */
static int64_t improve_order(const group *self, seat_id *seats, seat_id *laps) {
    int64_t cost = cost_of_order(self, seats, laps);
    for (int idle = 0; !self->is_plain && cost && idle < (cost >= COST_CHILD_NOT_BESIDE ? 2 : 1); idle++)
        for (uint32_t i = 0; i < self->count && cost; i++)
            for (uint32_t j = 0; j < i && cost; j++) {
                swap_seats(seats, i, j);
                int64_t changed = cost_of_order(self, seats, laps);
                if (changed > cost || (changed == cost && idle < 1))
                    swap_seats(seats, i, j);
                idle = changed < cost ? -1 : idle;
                cost = MIN(cost, changed);
            }
    return self->is_plain ? cost : cost_of_order(self, seats, laps);
}

void group_try(group *self, const seat_id *seats) {
    seat_id order[GROUP_MOST], laps[GROUP_MOST];
    int64_t cost = cost_of_seats(self, seats);
    self->load->work += 4 * (uint64_t)(self->count + self->seated_count);
    if (cost >= self->best_cost)
        return;
    memcpy(order, seats, self->count * sizeof *order);
    cost += improve_order(self, order, laps);
    if (cost >= self->best_cost)
        return;
    self->best_cost = cost;
    memcpy(self->best, order, self->count * sizeof *order);
    memcpy(self->best_laps, laps, self->infant_count * sizeof *laps);
}
