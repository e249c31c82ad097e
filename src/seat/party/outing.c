/* Those with reduced mobility take accessible seats first. Then each adult who has children of their own is a team with
 * them, and the rest are one more. A team takes the fewest rows that hold it, and in which the sweep of nearness.c can
 * seat it, on seats that any of its children, or any of its adults, may have. */
#include "seat/party/outing.h"

#include <stdlib.h>
#include <string.h>

#include "base/steering.h"
#include "seat/proofs/nearness.h"

/* Each try starts from a later accessible seat. */
enum { MOST_ACCESSIBLE_TRIES = 32 };

typedef struct team {
    cabin_load *load;
    booking *party;
    uint32_t leader;           /* the place in the booking of its one adult; NOBODY for the rest */
    uint32_t children, adults; /* who wait */
    nearness_row *rows;
    uint32_t first_tied, end_tied; /* it must have these rows, since some of it sit there already */
} team;

/* Some rows, one after another. */
typedef struct stretch {
    uint32_t first, length;
    int64_t drawback;
} stretch;

static bool is_child_of(const team *self, const passenger *member) {
    return needs_adult_near(self->party, member) && member->with == self->leader;
}

static bool is_adult_of(const team *self, const passenger *member) {
    return is_adult(member) && (self->leader == NOBODY || member == &self->party->members[self->leader]);
}

/* They take accessible seats in order, from this id on. Returns whether all found one. `*first` is NO_SEAT if none did.
 */
static bool seat_claimants(cabin_load *load, booking *party, seat_id from, seat_id *first) {
    *first = NO_SEAT;
    FOR_EACH_MEMBER(member, party) {
        if (member->seat != NO_SEAT || !claims_access(member) || !load_accessible_in_class(load, member))
            continue;

        seat_id seat = load_next_accessible_seat(load, party, member, from);
        if (seat == NO_SEAT)
            return false;
        load_sit(load, member, seat);
        *first = MIN(*first, seat);
    }
    return true;
}

/* Paid seats are left alone, and so are accessible ones while anyone waits for one. */
static uint32_t seats_for(const team *self, const passenger *member, uint32_t row) {
    unsigned spared = TAG_BIT(TAG_PAID);
    if (self->load->awaiting_access[member->grade])
        spared |= TAG_BIT(TAG_ACCESSIBLE);
    return load_allowed(self->load, self->party, member, row) & ~row_with_tags(&self->load->plane->rows[row], spared);
}

static void add_waiting(team *self, const passenger *member) {
    bool is_child = is_child_of(self, member);
    self->children += is_child;
    self->adults += !is_child;

    for (uint32_t row = 0; row < self->load->plane->row_count; row++)
        if (is_child)
            self->rows[row].for_child &= seats_for(self, member, row);
        else
            self->rows[row].for_adult &= seats_for(self, member, row);
}

static void add_seated(team *self, const passenger *member) {
    uint32_t row = ROW_OF(member->seat);
    if (is_adult(member))
        self->rows[row].has_adult |= BIT_OF(member->seat);
    if (!member->is_new || !claims_access(member))
        return;

    if (member->is_child)
        self->rows[row].has_child |= BIT_OF(member->seat);
    self->first_tied = MIN(self->first_tied, row);
    self->end_tied = MAX(self->end_tied, row + 1);
}

static void describe_team(team *self) {
    cabin_load *load = self->load;
    load->work += (uint64_t)self->party->count * load->plane->row_count;
    self->first_tied = UINT32_MAX;
    for (uint32_t row = 0; row < load->plane->row_count; row++)
        self->rows[row] = (nearness_row){.for_child = load->rows[row].open, .for_adult = load->rows[row].open};

    FOR_EACH_MEMBER(member, self->party) {
        if (!is_child_of(self, member) && !is_adult_of(self, member))
            continue;
        if (member->seat == NO_SEAT)
            add_waiting(self, member);
        else
            add_seated(self, member);
    }
}

/* How far the rows are from those of the booking who sit; or if none does, how they leave the balance. */
static int64_t drawback_of(const team *self, stretch rows) {
    int64_t twice_middle = 2 * (int64_t)rows.first + rows.length - 1;
    int64_t distances = 0;
    bool has_seated = false;
    FOR_EACH_MEMBER(member, self->party)
        if (member->seat != NO_SEAT) {
            has_seated = true;
            distances += llabs(2 * (int64_t)ROW_OF(member->seat) - twice_middle);
        }
    if (has_seated)
        return distances;

    int64_t halves = 0;
    for (uint32_t row = rows.first; row < rows.first + rows.length; row++)
        halves += self->load->plane->rows[row].half;
    return llabs(self->load->front_excess + halves * self->party->count / rows.length);
}

static uint32_t count_seats(const team *self, stretch rows) {
    uint32_t count = 0;
    for (uint32_t row = rows.first; row < rows.first + rows.length; row++)
        count += (uint32_t)__builtin_popcount(self->rows[row].for_child | self->rows[row].for_adult);
    return count;
}

/* Sweeps from the stretch's first row until the team fits, and sets the length; or to 0, if `longest` is too short. */
static gw_status measure_stretch(const team *self, nearness *sweep, uint32_t longest, stretch *rows, gw_reason *why) {
    /* Adults whom the rule does not need should still sit among the children, so that more of those are beside one. */
    stretch whole_cabin = {.length = (uint32_t)self->load->plane->row_count};
    uint32_t seats_wanted = MIN(self->children + self->adults, count_seats(self, whole_cabin));

    nearness_start(sweep, rows->first);
    for (rows->length = 1; rows->length <= longest; rows->length++) {
        bool seats_all = nearness_extend(sweep) >= (int)self->children;
        if (seats_all && count_seats(self, *rows) >= seats_wanted && rows->first + rows->length >= self->end_tied)
            return GW_OK;
        TRY(load_poll(self->load, why));
    }
    rows->length = 0;
    return GW_OK;
}

/* The shortest, and of those the one with the least drawback. Its length is 0 if there is none. */
static gw_status find_stretch(const team *self, nearness *sweep, stretch *best, gw_reason *why) {
    uint32_t row_count = (uint32_t)self->load->plane->row_count;
    *best = (stretch){0};
    TRY(measure_stretch(self, sweep, row_count, best, why));
    if (!best->length)
        return GW_OK;

    best->drawback = drawback_of(self, *best);
    for (uint32_t first = 1; first < row_count && first <= self->first_tied; first++) {
        stretch tried = {.first = first};
        TRY(measure_stretch(self, sweep, MIN(row_count - first, best->length), &tried, why));
        if (!tried.length)
            continue;

        tried.drawback = drawback_of(self, tried);
        if (tried.length < best->length || tried.drawback < best->drawback)
            *best = tried;
    }
    return GW_OK;
}

/* One that no child could have, if there is one; else one with a seat on each side, so that two children are beside. */
static uint32_t column_for_adult(const nearness_row *seats, uint32_t block) {
    uint32_t usable = seats->for_adult & block;
    uint32_t not_for_child = usable & ~seats->for_child;
    uint32_t between = usable & (seats->for_child << 1) & (seats->for_child >> 1);
    if (not_for_child)
        return (uint32_t)__builtin_ctz(not_for_child);
    return (uint32_t)__builtin_ctz(between ? between : usable);
}

static void seat_adults(const team *self, stretch used) {
    passenger *adult = self->party->members;
    for (uint32_t row = used.first; row < used.first + used.length; row++)
        FOR_EACH_COLUMN(block, self->rows[row].chosen) {
            while (adult->seat != NO_SEAT || !is_adult_of(self, adult))
                adult++;
            uint32_t columns = self->load->plane->rows[row].layout->blocks[block];
            load_sit(self->load, adult, SEAT_AT(row, column_for_adult(&self->rows[row], columns)));
        }
}

/* Fills the blocks that have an adult, or else all that are near one, until no child waits. */
static void seat_children(const team *self, stretch used, bool only_with_adult) {
    passenger *child = self->party->members;
    const passenger *end = child + self->party->count;

    for (uint32_t row = used.first; row < used.first + used.length; row++) {
        const cabin_layout *layout = self->load->plane->rows[row].layout;
        uint32_t blocks = only_with_adult ? self->rows[row].chosen : self->rows[row].covered;

        FOR_EACH_COLUMN(column, self->rows[row].for_child & self->load->rows[row].open) {
            while (child < end && (child->seat != NO_SEAT || !is_child_of(self, child)))
                child++;
            if (child < end && (blocks >> layout->block_of[column] & 1))
                load_sit(self->load, child, SEAT_AT(row, column));
        }
    }
}

static gw_status seat_team(team *self, pool *scratch, bool *is_seated, gw_reason *why) {
    TRY_NEW(self->rows, self->load->plane->row_count, scratch, why);
    describe_team(self);

    nearness *sweep;
    stretch used = {0};
    TRY(nearness_open(&sweep, self->load, self->rows, self->adults, scratch, why));
    if (sweep)
        TRY(find_stretch(self, sweep, &used, why));
    *is_seated = used.length > 0;
    if (!*is_seated)
        return GW_OK;

    TRY(measure_stretch(self, sweep, used.length, &used, why));
    nearness_trace(sweep, self->children);
    seat_adults(self, used);
    seat_children(self, used, true);
    seat_children(self, used, false);
    return GW_OK;
}

static bool has_new_child(const team *self) {
    FOR_EACH_MEMBER(member, self->party)
        if (member->is_new && is_child_of(self, member))
            return true;
    return false;
}

static gw_status seat_teams(cabin_load *load, booking *party, bool *is_seated, gw_reason *why) {
    *is_seated = true;
    for (uint32_t place = 0; place <= party->count && *is_seated; place++) {
        team next = {.load = load, .party = party, .leader = place < party->count ? place : NOBODY};
        if (!has_new_child(&next))
            continue;

        pool scratch = {.budget = load->limits};
        gw_status status = seat_team(&next, &scratch, is_seated, why);
        pool_free(&scratch);
        TRY(status);
    }
    return GW_OK;
}

/* The sweep knows nothing of seats that are owed to one passenger in particular. */
static bool has_own_seats(const booking *party) {
    FOR_EACH_MEMBER(member, party)
        if (member->is_new && (member->has_paid || earlier_seat_of(member) != NO_SEAT))
            return true;
    return false;
}

gw_status outing_seat(cabin_load *load, booking *party, gw_reason *why) {
    bool fits_cabin = party->count <= 2 * load->plane->seat_count && nearness_suits(load->plane);
    if (!fits_cabin || has_own_seats(party))
        return GW_OK;

    uint64_t awaiting_access[CABIN_MOST_CLASSES];
    memcpy(awaiting_access, load->awaiting_access, sizeof awaiting_access);

    seat_id from = 0;
    for (int tries = 0; tries < MOST_ACCESSIBLE_TRIES; tries++) {
        seat_id first_claimed;
        bool is_seated = seat_claimants(load, party, from, &first_claimed);
        if (is_seated)
            TRY(seat_teams(load, party, &is_seated, why));
        if (is_seated) {
            steer_note(load->limits, "escort-plan");
            break;
        }

        load_unseat_new(load, party);
        memcpy(load->awaiting_access, awaiting_access, sizeof awaiting_access);
        if (first_claimed == NO_SEAT)
            break;
        from = first_claimed + 1;
    }
    return GW_OK;
}
