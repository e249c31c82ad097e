#include "seat/load.h"

#include "base/steering.h"

enum { LOOKED_AT_A_SHELF = 2 };

gw_status load_open(cabin_load *self, const flight *trip, budget *limits, pool *owner, gw_reason *why) {
    *self = (cabin_load){.trip = trip, .plane = &trip->cabin, .limits = limits};
    self->has_shelves = trip->cabin.row_count > MOST_CANDIDATES / 2 || steer_to(limits, "shelves", false);
    if (self->has_shelves)
        steer_note(limits, "shelves");

    TRY_NEW(self->rows, trip->cabin.row_count + (size_t)trip->cabin.class_count * SHELVES_A_CLASS, owner, why);
    load_reset(self);
    return GW_OK;
}

static void refile(cabin_load *self, uint32_t index) {
    const cabin_row *row = &self->plane->rows[index];
    row_load *rows = self->rows, *own = &rows[index];
    uint32_t longest = 0;
    rows[own->previous].next = own->next;
    rows[own->next].previous = own->previous;
    own->next = own->previous = index;
    if (!own->open)
        return;
    for (uint32_t rest = own->open, run; rest; rest ^= run) {
        run = first_run(row, rest);
        longest = MAX(longest, (uint32_t)__builtin_popcount(run));
    }
    uint32_t restricted = row->tagged[TAG_EXIT] | row->tagged[TAG_NO_CHILD] | row->tagged[TAG_NO_INFANT];
    uint32_t tags = own->open & row->tagged[TAG_ACCESSIBLE] ? 2 : (own->open & restricted) || own->laps;
    uint32_t grade = cabin_class_of(self->plane, SEAT_AT(index, __builtin_ctz(own->open)));
    uint32_t head = (uint32_t)self->plane->row_count + grade * SHELVES_A_CLASS +
                    (tags * 2 + (row->half < 0)) * LONGEST_FILED_RUN + MIN(longest, LONGEST_FILED_RUN) - 1;
    own->previous = head;
    own->next = rows[head].next;
    rows[head].next = rows[own->next].previous = index;
}

static void weigh(cabin_load *self, const cabin_row *row, uint32_t columns, int sign) {
    self->lean +=
        sign * (__builtin_popcount(columns & row->layout->left) - __builtin_popcount(columns & row->layout->right));
    self->trim += sign * row->half * __builtin_popcount(columns);
    self->aboard += (uint64_t)(int64_t)(sign * __builtin_popcount(columns));
}

static void count_open(cabin_load *self, uint32_t index, uint32_t columns, int sign) {
    const cabin_row *row = &self->plane->rows[index];
    uint64_t change = (uint64_t)(int64_t)sign;
    self->rows[index].open ^= columns;
    self->open_count += change * (uint64_t)__builtin_popcount(columns);
    FOR_EACH_COLUMN(column, columns & row->tagged[TAG_ACCESSIBLE] & ~row->tagged[TAG_EXIT]) {
        uint64_t *counts = self->open_accessible[cabin_class_of(self->plane, SEAT_AT(index, column))];
        counts[0] += change;
        counts[1] += row->tagged[TAG_NO_CHILD] >> column & 1 ? 0 : change;
        counts[2] += (row->tagged[TAG_NO_CHILD] | row->tagged[TAG_NO_INFANT]) >> column & 1 ? 0 : change;
    }
    if (self->has_shelves)
        refile(self, index);
}

void load_reset(cabin_load *self) {
    uint32_t count = (uint32_t)self->plane->row_count;
    *self = (cabin_load){.trip = self->trip,
                         .plane = self->plane,
                         .rows = self->rows,
                         .has_shelves = self->has_shelves,
                         .limits = self->limits};
    for (uint32_t i = 0; i < count + self->plane->class_count * SHELVES_A_CLASS; i++)
        self->rows[i] = (row_load){.next = i, .previous = i};
    for (uint32_t i = count; i-- > 0;) {
        weigh(self, &self->plane->rows[i], self->plane->rows[i].taken, 1);
        count_open(self, i, row_free(&self->plane->rows[i]), 1);
    }
    FOR_EACH_BOOKING(party, self->trip)
        FOR_EACH_MEMBER(member, party) {
            member->seat = NO_SEAT;
            if (member->held != NO_SEAT)
                load_sit(self, member, member->held);
        }
}

/* An infant whose adult has cancelled keeps the seat from being sold, so a lap closes a seat too. */
void load_sit(cabin_load *self, passenger *member, seat_id seat) {
    row_load *row = &self->rows[ROW_OF(seat)];
    member->seat = seat;
    if (claims_access(member) && self->awaiting_access[member->grade])
        self->awaiting_access[member->grade]--;
    row->laps |= member->on_lap ? BIT_OF(seat) : 0;
    if (row->open & BIT_OF(seat)) {
        weigh(self, cabin_row_of(self->plane, seat), BIT_OF(seat), 1);
        count_open(self, ROW_OF(seat), BIT_OF(seat), -1);
    }
}

void load_rise(cabin_load *self, passenger *member) {
    seat_id seat = member->seat;
    member->seat = NO_SEAT;
    if (seat == NO_SEAT)
        return;
    if (member->on_lap) {
        self->rows[ROW_OF(seat)].laps &= ~BIT_OF(seat);
    } else if (row_free(cabin_row_of(self->plane, seat)) & BIT_OF(seat)) {
        weigh(self, cabin_row_of(self->plane, seat), BIT_OF(seat), -1);
        count_open(self, ROW_OF(seat), BIT_OF(seat), 1);
    }
}

uint32_t load_allowed(const cabin_load *self, const booking *party, const passenger *member, uint32_t index) {
    const cabin_row *row = &self->plane->rows[index];
    bool may_exit = member->age >= self->trip->exit_age && !member->has_reduced_mobility && !member->shuns_exit &&
                    !party->has_child;
    uint32_t allowed = member->on_lap || self->plane->class_count == 1 ? row->seats : row_in_class(row, member->grade);
    return allowed & ~(may_exit ? 0 : row->tagged[TAG_EXIT]) & ~(member->is_child ? row->tagged[TAG_NO_CHILD] : 0) &
           ~(member->age < INFANT_UNDER ? row->tagged[TAG_NO_INFANT] : 0);
}

size_t load_candidates(const cabin_load *self, uint32_t grade, uint32_t rows[MOST_CANDIDATES]) {
    uint32_t total = (uint32_t)self->plane->row_count, first = total + grade * SHELVES_A_CLASS;
    size_t count = 0;
    for (uint32_t row = 0; row < total && !self->has_shelves; row++)
        if (self->rows[row].open)
            rows[count++] = row;
    for (uint32_t head = first; head < first + SHELVES_A_CLASS && self->has_shelves; head++)
        for (uint32_t row = self->rows[head].next, taken = 0; row != head && taken++ < LOOKED_AT_A_SHELF;
             row = self->rows[row].next)
            rows[count++] = row;
    return count;
}
