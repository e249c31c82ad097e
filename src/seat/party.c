/* Every unbroken run that could hold the group is tried. If none will do, each shorter run is tried as the first piece,
 * with the rest taken from the rows nearest to it. */
#include "seat/party.h"

enum { NEAR_ROWS = 3, MOST_SPLIT_ANCHORS = 64 };

/* The open seats of a row that the group could use, less those already among `seats`. */
static uint32_t usable(const group *self, uint32_t row, const seat_id *seats, uint32_t count) {
    uint32_t allowed = 0, open = self->load->rows[row].open;
    self->load->work += self->count;
    for (uint32_t i = 0; i < (self->is_plain ? 1 : self->count) && open & ~allowed; i++)
        allowed |= load_allowed(self->load, self->party, self->members[i], row);
    for (uint32_t i = 0; i < count; i++)
        open &= ROW_OF(seats[i]) == row ? ~BIT_OF(seats[i]) : UINT32_MAX;
    return open & allowed;
}

static uint32_t take(uint32_t row, uint32_t run, uint32_t length, seat_id *seats) {
    for (uint32_t i = 0; i < length; i++, run &= run - 1)
        seats[i] = SEAT_AT(row, __builtin_ctz(run));
    return length;
}

typedef struct piece {
    int64_t cost;
    uint32_t row, run, length;
} piece;

static void consider_row(const group *self, uint32_t row, const seat_id *seats, uint32_t count, piece *best) {
    const cabin_row *line = &self->load->plane->rows[row];
    uint32_t left = self->count - count, anchor = ROW_OF(seats[0]), apart = row > anchor ? row - anchor : anchor - row;
    for (uint32_t open = usable(self, row, seats, count); open; open &= open - 1) {
        uint32_t run = first_run(line, open), length = MIN((uint32_t)__builtin_popcount(run), left);
        length -= length + 1 == left && length > 2;
        int sideways = __builtin_ctz(run) - (int)COLUMN_OF(seats[0]);
        int64_t cost =
            -(int64_t)length * (self->party->has_child ? 64 : 4096) + MIN(apart, 40) * 64 + sideways * sideways / 4;
        if (cost < best->cost)
            *best = (piece){cost, row, run, length};
    }
}

static void complete(group *self, seat_id *seats, uint32_t count, const uint32_t *rows, size_t row_count) {
    uint32_t anchor = ROW_OF(seats[0]), reach = NEAR_ROWS + self->count / 4;
    while (count < self->count) {
        piece best = {.cost = INT64_MAX};
        for (uint32_t row = anchor - MIN(anchor, reach); row <= anchor + reach && row < self->load->plane->row_count;
             row++)
            consider_row(self, row, seats, count, &best);
        for (size_t i = 0; i < row_count && best.length < MIN(self->count - count, 2); i++)
            consider_row(self, rows[i], seats, count, &best);
        if (!best.length)
            return;
        count += take(best.row, best.run, best.length, seats + count);
    }
    group_try(self, seats);
}

static void try_row(group *self, uint32_t row, bool splits, const uint32_t *rows, size_t row_count) {
    seat_id seats[GROUP_MOST];
    if (!splits && (uint32_t)__builtin_popcount(self->load->rows[row].open) < self->count)
        return;
    for (uint32_t open = usable(self, row, NULL, 0); open; open &= open - 1) {
        uint32_t run = first_run(&self->load->plane->rows[row], open), length = (uint32_t)__builtin_popcount(run);
        if (!splits && length >= self->count) {
            take(row, run, self->count, seats);
            group_try(self, seats);
        }
        for (uint32_t first = MIN(length, self->count - 1); splits && first && first + 4 > MIN(length, self->count - 1);
             first--)
            complete(self, seats, take(row, run, first, seats), rows, row_count);
    }
}

static bool has_way(const group *self) {
    return self->best_cost < COST_BROKEN_RULE / 2;
}

static gw_status find_best_way(group *self, gw_reason *why) {
    cabin_load *load = self->load;
    uint32_t rows[MOST_CANDIDATES + 3 * GROUP_MOST_SEATED], total = (uint32_t)load->plane->row_count;
    size_t count = 0;
    self->best_cost = COST_BROKEN_RULE / 2;
    if (!self->count) { /* only infants, who need laps but no seats */
        group_try(self, self->best);
        return GW_OK;
    }

    for (uint32_t i = 0; i < 3 * self->seated_count && load->has_shelves; i++)
        count += (rows[count] = ROW_OF(self->seated[i / 3]->seat) + i % 3 - 1) < total;
    count += load_candidates(load, self->members[0]->grade, rows + count);
    for (size_t i = 0; i < count; i++) {
        try_row(self, rows[i], false, rows, count);
        TRY(load_poll(load, why));
    }

    for (size_t i = 0; i < count && self->count > 1 && (i || self->best_cost >= COST_PIECE / 2); i++) {
        if (i < MOST_SPLIT_ANCHORS / (1 + self->count / 8) || self->best_cost >= COST_CHILD_NOT_BESIDE)
            try_row(self, rows[i], true, rows, count);
        TRY(load_poll(load, why));
    }

    /* The shelves showed only a few of the rows. */
    for (uint32_t row = 0; row < total && load->has_shelves && !has_way(self); row++) {
        try_row(self, row, false, rows, count);
        try_row(self, row, true, rows, count);
        load->work++;
        TRY(load_poll(load, why));
    }
    return GW_OK;
}

static void sit_down(group *self) {
    for (uint32_t i = 0; i < self->count; i++)
        load_sit(self->load, self->members[i], self->best[i]);
    for (uint32_t i = 0; i < self->infant_count; i++)
        load_sit(self->load, self->infants[i], self->best_laps[i]);
}

static void enlist(group *self, passenger *member) {
    for (uint32_t i = 0; i < self->count; i++)
        if (self->members[i] == member)
            return;
    self->is_plain &= !member->wishes && !load_restricts(self->load, self->party, member);
    if (member->on_lap)
        self->infants[self->infant_count++] = member;
    else
        self->members[self->count++] = member;
}

typedef struct cursors {
    uint32_t at[2], left[2]; /* of the others, and of the children: where the next may be, and how many wait */
} cursors;

/* A booking too large for one group is dealt out so that each group has its share of the children. */
static void gather(group *self, cursors *next) {
    booking *party = self->party;
    uint32_t waiting = next->left[0] + next->left[1], groups = waiting <= GROUP_MOST ? 1 : (waiting + 11) / 12;
    int grade = -1;
    for (int children = 0; children < 2; children++) {
        while (next->at[children] < party->count && (party->members[next->at[children]].seat != NO_SEAT ||
                                                     party->members[next->at[children]].is_child != children))
            next->at[children]++;
        uint32_t share = (next->left[children] + groups - 1) / groups;
        for (passenger *member = party->members + next->at[children]; member < party->members + party->count && share;
             member++) {
            if (member->seat != NO_SEAT || member->is_child != children ||
                (!member->on_lap && grade >= 0 && member->grade != grade))
                continue;
            if (member->on_lap && self->infant_count == GROUP_MOST)
                break;
            grade = member->on_lap ? grade : member->grade;
            enlist(self, member);
            next->left[children]--;
            share--;
        }
    }
}

static gw_status seat_in_groups(group *self, int64_t *cost, bool *is_seated, gw_reason *why) {
    cursors next = {{0}, {0}};
    uint32_t remembered = 0;
    FOR_EACH_MEMBER(member, self->party) {
        next.left[member->is_child] += member->seat == NO_SEAT;
        member->is_new = member->seat == NO_SEAT;
        if (member->seat != NO_SEAT && !member->on_lap)
            self->seated[remembered++ % GROUP_MOST_SEATED] = member;
    }

    while (next.left[0] + next.left[1]) {
        self->count = self->infant_count = 0;
        self->is_plain = true;
        self->seated_count = MIN(remembered, GROUP_MOST_SEATED);
        gather(self, &next);
        if (self->count > self->load->open_count)
            return GW_OK;
        TRY(find_best_way(self, why));
        if (!has_way(self))
            return GW_OK;

        sit_down(self);
        *cost += self->best_cost;
        for (uint32_t i = 0; i < self->count; i++)
            self->seated[remembered++ % GROUP_MOST_SEATED] = self->members[i];
    }
    *is_seated = true;
    return GW_OK;
}

static bool has_escort(const cabin *plane, const booking *party, const passenger *child) {
    FOR_EACH_MEMBER(adult, party)
        if (may_escort(party, adult, child) && cabin_seats_near(plane, adult->seat, child->seat))
            return true;
    return false;
}

/* A child whose seat is held may end up far from its adult, but a claim to an accessible seat must not be the cause. */
static bool access_strands_child(const cabin *plane, const booking *party) {
    bool took_access = false;
    FOR_EACH_MEMBER(member, party)
        took_access |= member->is_new && claims_access(member) && cabin_has_tag(plane, member->seat, TAG_ACCESSIBLE);
    if (!took_access || !party->has_adult)
        return false;

    FOR_EACH_MEMBER(child, party)
        if (child->is_child && !child->is_new && !child->on_lap && !has_escort(plane, party, child))
            return true;
    return false;
}

gw_status party_seat(cabin_load *load, booking *party, party_manner manner, int64_t *cost, bool *is_seated,
                     gw_reason *why) {
    group self = {.load = load, .party = party, .crowding = manner.crowding, .noise = manner.noise};
    *is_seated = false;
    gw_status status = seat_in_groups(&self, cost, is_seated, why);
    if (*is_seated && !access_strands_child(load->plane, party))
        return GW_OK;

    *is_seated = false;
    FOR_EACH_MEMBER(member, party)
        if (member->is_new)
            load_unseat(load, member);
    return status;
}
