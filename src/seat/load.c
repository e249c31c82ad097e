#include "seat/load.h"

#include "base/steering.h"

/* A class has a shelf for each sort of row, half of the cabin and length of run. */
typedef enum row_sort { ROW_PLAIN, ROW_RESTRICTED, ROW_ACCESSIBLE, ROW_PAID, ROW_SORTS } row_sort;
enum { HALVES = 2, LONGEST_FILED_RUN = 10, SHELVES_A_CLASS = ROW_SORTS * HALVES * LONGEST_FILED_RUN };

enum { LOOKED_AT_A_SHELF = 2, MOST_ROWS_WITHOUT_SHELVES = MOST_CANDIDATES / 2 };
_Static_assert(MOST_CANDIDATES >= SHELVES_A_CLASS * LOOKED_AT_A_SHELF, "the rows from the shelves must all fit");

/* The signs with which seats are added to a total or taken from it. */
enum { ADD = 1, REMOVE = -1 };

/* Where in `rows` the heads of a class's shelves start. */
static uint32_t first_shelf(const cabin_load *self, uint32_t grade) {
    return (uint32_t)self->plane->row_count + grade * SHELVES_A_CLASS;
}

/* The cabin's rows, and the heads of all shelves. */
static uint32_t entry_count(const cabin_load *self) {
    return first_shelf(self, self->plane->class_count);
}

gw_status load_open(cabin_load *self, const flight *trip, budget *limits, pool *owner, gw_reason *why) {
    *self = (cabin_load){.trip = trip, .plane = &trip->cabin, .limits = limits};

    self->has_shelves = trip->cabin.row_count > MOST_ROWS_WITHOUT_SHELVES || steer_to(limits, "shelves", false);
    if (self->has_shelves)
        steer_note(limits, "shelves");

    TRY_NEW(self->rows, entry_count(self), owner, why);
    load_reset(self);
    return GW_OK;
}

static uint32_t longest_run(const cabin_row *row, uint32_t seats) {
    uint32_t longest = 0;
    while (seats) {
        uint32_t run = first_run(row, seats);
        longest = MAX(longest, (uint32_t)__builtin_popcount(run));
        seats ^= run;
    }
    return longest;
}

static row_sort sort_of_row(const cabin *plane, const cabin_row *row, const row_load *state) {
    if (state->open & row->tagged[TAG_ACCESSIBLE])
        return ROW_ACCESSIBLE;
    if (state->open & row->tagged[TAG_PAID])
        return ROW_PAID;

    uint32_t restricted = row_with_tags(row, plane->tags_present & BARRING_TAGS);
    if ((state->open & restricted) || state->laps)
        return ROW_RESTRICTED;
    return ROW_PLAIN;
}

/* The head of the shelf where a row belongs. A row of several classes goes by that of its first open seat. */
static uint32_t shelf_for(const cabin_load *self, uint32_t index) {
    const cabin_row *row = &self->plane->rows[index];
    const row_load *state = &self->rows[index];
    assert(state->open);

    uint32_t grade = cabin_class_of(self->plane, SEAT_AT(index, __builtin_ctz(state->open)));
    uint32_t sort = sort_of_row(self->plane, row, state);
    uint32_t half = row->half < 0 ? 1 : 0;
    uint32_t longest = longest_run(row, state->open);
    uint32_t length = MIN(longest, LONGEST_FILED_RUN);
    return first_shelf(self, grade) + (sort * HALVES + half) * LONGEST_FILED_RUN + (length - 1);
}

/* Moves a row to the front of the shelf where it belongs. A full row is on no shelf, and is linked to itself. */
static void refile_row(cabin_load *self, uint32_t index) {
    row_load *rows = self->rows;
    row_load *own = &rows[index];

    rows[own->previous].next = own->next;
    rows[own->next].previous = own->previous;
    if (!own->open) {
        own->next = index;
        own->previous = index;
        return;
    }

    uint32_t head = shelf_for(self, index);
    own->previous = head;
    own->next = rows[head].next;
    rows[own->next].previous = index;
    rows[head].next = index;
}

/* Counts people in these seats towards the balance, or stops counting them. */
static void change_aboard(cabin_load *self, const cabin_row *row, uint32_t columns, int sign) {
    int count = __builtin_popcount(columns);
    int on_left = __builtin_popcount(columns & row->layout->left);
    int on_right = __builtin_popcount(columns & row->layout->right);

    self->left_excess += sign * (on_left - on_right);
    self->front_excess += sign * row->half * count;
    self->aboard += (uint64_t)(int64_t)(sign * count);
}

/* Opens these seats, or closes them. */
static void change_open(cabin_load *self, uint32_t index, uint32_t columns, int sign) {
    const cabin_row *row = &self->plane->rows[index];

    uint64_t change = (uint64_t)(int64_t)sign; /* unsigned sums wrap round, so adding this can subtract */
    self->rows[index].open ^= columns;
    self->open_count += change * (uint64_t)__builtin_popcount(columns);
    self->open_paid += change * (uint64_t)__builtin_popcount(columns & row->tagged[TAG_PAID]);

    /* An accessible seat is of no use where those who need one may not sit. */
    uint32_t useless = row->tagged[TAG_EXIT] | row->tagged[TAG_NO_MEDICAL];
    FOR_EACH_COLUMN(column, columns & row->tagged[TAG_ACCESSIBLE] & ~useless) {
        seat_id seat = SEAT_AT(index, column);
        bool takes_child = !((row->tagged[TAG_NO_CHILD] | row->tagged[TAG_NO_MINOR]) & BIT_OF(seat));
        bool takes_infant = takes_child && !(row->tagged[TAG_NO_INFANT] & BIT_OF(seat));

        uint64_t *counts = self->open_accessible[cabin_class_of(self->plane, seat)];
        counts[YOUTH_ADULT] += change;
        if (takes_child)
            counts[YOUTH_CHILD] += change;
        if (takes_infant)
            counts[YOUTH_INFANT] += change;
    }

    if (self->has_shelves)
        refile_row(self, index);
}

void load_reset(cabin_load *self) {
    FOR_EACH_BOOKING(party, self->trip)
        FOR_EACH_MEMBER(member, party)
            member->seat = member->held;
    load_follow(self);
}

void load_follow(cabin_load *self) {
    *self = (cabin_load){
        .trip = self->trip,
        .plane = self->plane,
        .rows = self->rows,
        .has_shelves = self->has_shelves,
        .limits = self->limits,
        .next_poll = LOAD_WORK_A_POLL,
    };

    uint32_t entries = entry_count(self);
    for (uint32_t i = 0; i < entries; i++)
        self->rows[i] = (row_load){.next = i, .previous = i};

    /* The last row is filed first, so that each shelf starts with its foremost row. */
    for (uint32_t i = (uint32_t)self->plane->row_count; i-- > 0;) {
        const cabin_row *row = &self->plane->rows[i];
        change_aboard(self, row, row->taken, ADD);
        change_open(self, i, row_free(row), ADD);
    }

    FOR_EACH_BOOKING(party, self->trip)
        FOR_EACH_MEMBER(member, party)
            if (member->seat != NO_SEAT)
                load_sit(self, member, member->seat);
}

void load_sit(cabin_load *self, passenger *member, seat_id seat) {
    assert(ROW_OF(seat) < self->plane->row_count);
    row_load *state = &self->rows[ROW_OF(seat)];

    member->seat = seat;
    if (member->on_lap)
        state->laps |= BIT_OF(seat);
    if (claims_access(member) && self->awaiting_access[member->grade])
        self->awaiting_access[member->grade]--;

    /* An infant whose adult has cancelled keeps the seat from being sold, so a lap closes a seat too. */
    if (state->open & BIT_OF(seat)) {
        change_aboard(self, cabin_row_of(self->plane, seat), BIT_OF(seat), ADD);
        change_open(self, ROW_OF(seat), BIT_OF(seat), REMOVE);
    }
}

void load_unseat(cabin_load *self, passenger *member) {
    seat_id seat = member->seat;
    if (seat == NO_SEAT)
        return;

    member->seat = NO_SEAT;
    if (member->on_lap) {
        self->rows[ROW_OF(seat)].laps &= ~BIT_OF(seat);
        return;
    }

    /* A held seat that the map shows as taken or blocked was never open, and stays closed. */
    const cabin_row *row = cabin_row_of(self->plane, seat);
    if (row_free(row) & BIT_OF(seat)) {
        change_aboard(self, row, BIT_OF(seat), REMOVE);
        change_open(self, ROW_OF(seat), BIT_OF(seat), ADD);
    }
}

void load_unseat_new(cabin_load *self, booking *party) {
    FOR_EACH_MEMBER(member, party)
        if (member->is_new)
            load_unseat(self, member);
}

uint32_t load_allowed(const cabin_load *self, const booking *party, const passenger *member, uint32_t index) {
    const cabin_row *row = &self->plane->rows[index];
    bool takes_any_class = member->on_lap || self->plane->class_count == 1;
    uint32_t allowed = takes_any_class ? row->seats : row_in_class(row, member->grade);
    unsigned shunned = load_shunned_tags(self, party, member) & self->plane->tags_present;
    uint32_t barred = row_with_tags(row, shunned);

    /* An accessible seat is owed whether it has been paid for or not. */
    if (member->shuns_paid && member->has_reduced_mobility)
        barred &= ~row->tagged[TAG_ACCESSIBLE] | row_with_tags(row, shunned & ~TAG_BIT(TAG_PAID));
    return allowed & ~barred;
}

seat_id load_next_accessible_seat(const cabin_load *self, const booking *party, const passenger *member, seat_id from) {
    for (uint32_t row = ROW_OF(from); row < self->plane->row_count; row++) {
        uint32_t usable = self->rows[row].open & self->plane->rows[row].tagged[TAG_ACCESSIBLE];
        usable &= load_allowed(self, party, member, row);
        FOR_EACH_COLUMN(column, usable)
            if (SEAT_AT(row, column) >= from)
                return SEAT_AT(row, column);
    }
    return NO_SEAT;
}

/* An adult is nearly always listed close to their child, which matters in a very large booking. So this looks at ever
 * wider stretches of the list around the child. */
bool load_has_escort(const cabin_load *self, const booking *party, const passenger *child, seat_id seat) {
    enum { FIRST_REACH = 16, REACH_GROWTH = 16 };
    uint32_t own = (uint32_t)(child - party->members);

    for (uint32_t reach = FIRST_REACH;; reach *= REACH_GROWTH) {
        uint32_t first = own - MIN(own, reach);
        uint32_t end = MIN(own + reach, party->count);
        for (const passenger *adult = party->members + first; adult < party->members + end; adult++) {
            bool is_theirs = adult->seat != NO_SEAT && may_escort(party, adult, child);
            if (is_theirs && load_is_with_adult(self, child, seat, adult->seat))
                return true;
        }

        if (end - first == party->count)
            return false;
    }
}

static size_t list_open_rows(const cabin_load *self, uint32_t rows[MOST_CANDIDATES]) {
    uint32_t row_count = (uint32_t)self->plane->row_count;
    assert(row_count <= MOST_CANDIDATES);

    size_t count = 0;
    for (uint32_t row = 0; row < row_count; row++)
        if (self->rows[row].open)
            rows[count++] = row;
    return count;
}

static size_t list_fronts_of_shelves(const cabin_load *self, uint32_t grade, uint32_t rows[MOST_CANDIDATES]) {
    uint32_t first = first_shelf(self, grade);
    size_t count = 0;

    for (uint32_t head = first; head < first + SHELVES_A_CLASS; head++) {
        uint32_t row = self->rows[head].next;
        for (int taken = 0; taken < LOOKED_AT_A_SHELF && row != head; taken++) {
            rows[count++] = row;
            row = self->rows[row].next;
        }
    }
    return count;
}

size_t load_candidates(const cabin_load *self, uint32_t grade, uint32_t rows[MOST_CANDIDATES]) {
    if (self->has_shelves)
        return list_fronts_of_shelves(self, grade, rows);
    return list_open_rows(self, rows);
}
