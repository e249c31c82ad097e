/* Which seats a group tries. First come the members' earlier seats, and every unbroken run that could hold them all. If
 * none will do, each shorter run is tried as the first piece, with the rest taken from the rows nearest to it. Last,
 * single seats of the best way are exchanged, where that may mend what it owes. */
#include <string.h>

#include "seat/party/group.h"

enum { MOST_ROWS_TRIED = MOST_CANDIDATES + 3 * COMPANY_MOST };

/* A further piece is first looked for within NEAR_ROWS, and a row more for each so many members. */
enum { NEAR_ROWS = 3, MEMBERS_A_ROW_MORE = 4 };

/* A split starts in so many rows, in half as many for 8 members, and so on; and with so many lengths of first piece. */
enum { MOST_FIRST_ROWS = 64, MEMBERS_TO_HALVE_THEM = 8, FIRST_LENGTHS = 4 };

/* A large group with children takes long to put in order, for each split that is tried. */
enum { MOST_WORK_ON_SPLITS = 2000000 };

/* How a further piece is chosen. A long one is good, but with children it is no better than a near one. */
enum { GAIN_A_SEAT = 4096, GAIN_A_SEAT_WITH_CHILD = 64, LOSS_A_ROW = 64, MOST_ROWS_LOST = 40, SIDEWAYS_DIVISOR = 4 };

typedef struct way_finder {
    group *group;
    uint32_t rows[MOST_ROWS_TRIED];
    size_t row_count;
} way_finder;

/* Seats for some of the group. */
typedef struct part_way {
    seat_id seats[GROUP_MOST];
    uint32_t count;
} part_way;

/* The open seats of a row that one of the group could use. */
static uint32_t usable_in(const group *self, uint32_t row) {
    uint32_t open = self->load->rows[row].open;
    uint32_t different = self->is_plain ? 1 : self->count;
    self->load->work += self->count;

    uint32_t allowed = 0;
    for (uint32_t i = 0; i < different && (open & ~allowed); i++)
        allowed |= load_allowed(self->load, self->party, self->members[i], row);
    return open & allowed;
}

static uint32_t usable_beside(const group *self, uint32_t row, const part_way *way) {
    uint32_t usable = usable_in(self, row);
    for (uint32_t i = 0; i < way->count; i++)
        if (ROW_OF(way->seats[i]) == row)
            usable &= ~BIT_OF(way->seats[i]);
    return usable;
}

/* Adds the first so many seats of a run. */
static void take(part_way *way, uint32_t row, uint32_t run, uint32_t length) {
    for (uint32_t i = 0; i < length; i++) {
        way->seats[way->count++] = SEAT_AT(row, __builtin_ctz(run));
        run &= run - 1;
    }
}

typedef struct piece {
    int64_t loss;
    uint32_t row, run, length;
} piece;

static void consider_row(const group *self, uint32_t row, const part_way *way, piece *best) {
    uint32_t wanted = self->count - way->count;
    seat_id first = way->seats[0];
    uint32_t rows_apart = MAX(row, ROW_OF(first)) - MIN(row, ROW_OF(first));
    int64_t gain_a_seat = self->party->has_child ? GAIN_A_SEAT_WITH_CHILD : GAIN_A_SEAT;

    for (uint32_t open = usable_beside(self, row, way); open; open &= open - 1) {
        uint32_t run = first_run(&self->load->plane->rows[row], open);
        uint32_t length = MIN((uint32_t)__builtin_popcount(run), wanted);
        bool leaves_one_alone = length + 1 == wanted;
        if (leaves_one_alone && length > 2)
            length--;

        int sideways = __builtin_ctz(run) - (int)COLUMN_OF(first);
        int64_t loss = LOSS_A_ROW * MIN(rows_apart, MOST_ROWS_LOST) + sideways * sideways / SIDEWAYS_DIVISOR;
        loss -= gain_a_seat * length;
        if (loss < best->loss)
            *best = (piece){loss, row, run, length};
    }
}

static piece find_next_piece(const way_finder *finder, const part_way *way) {
    const group *self = finder->group;
    uint32_t middle = ROW_OF(way->seats[0]);
    uint32_t reach = NEAR_ROWS + self->count / MEMBERS_A_ROW_MORE;
    uint32_t end = MIN(middle + reach + 1, (uint32_t)self->load->plane->row_count);

    piece best = {.loss = INT64_MAX};
    for (uint32_t row = middle - MIN(middle, reach); row < end; row++)
        consider_row(self, row, way, &best);

    /* Rather than sit alone, they go further. */
    uint32_t least_length = MIN(self->count - way->count, 2);
    for (size_t i = 0; i < finder->row_count && best.length < least_length; i++)
        consider_row(self, finder->rows[i], way, &best);
    return best;
}

static void complete_and_try(const way_finder *finder, part_way *way) {
    while (way->count < finder->group->count) {
        piece next = find_next_piece(finder, way);
        if (!next.length)
            return;
        take(way, next.row, next.run, next.length);
    }
    group_try(finder->group, way->seats);
}

static bool has_seat(const part_way *way, seat_id seat) {
    for (uint32_t i = 0; i < way->count; i++)
        if (way->seats[i] == seat)
            return true;
    return false;
}

static void try_earlier_seats(const way_finder *finder) {
    const group *self = finder->group;
    part_way way = {.count = 0};
    for (uint32_t i = 0; i < self->count; i++) {
        seat_id seat = earlier_seat_of(self->members[i]);
        if (seat != NO_SEAT && (usable_in(self, ROW_OF(seat)) & BIT_OF(seat)) && !has_seat(&way, seat))
            way.seats[way.count++] = seat;
    }

    if (way.count == self->count || (way.count > 0 && !self->manner.only_in_a_run))
        complete_and_try(finder, &way);
}

static void try_runs(group *self, uint32_t row) {
    if ((uint32_t)__builtin_popcount(self->load->rows[row].open) < self->count)
        return;

    part_way way;
    for (uint32_t open = usable_in(self, row); open; open &= open - 1) {
        uint32_t run = first_run(&self->load->plane->rows[row], open);
        if ((uint32_t)__builtin_popcount(run) < self->count)
            continue;

        way.count = 0;
        take(&way, row, run, self->count);
        group_try(self, way.seats);
    }
}

static void try_splits(const way_finder *finder, uint32_t row) {
    const group *self = finder->group;
    part_way way;
    for (uint32_t open = usable_in(self, row); open; open &= open - 1) {
        uint32_t run = first_run(&self->load->plane->rows[row], open);
        uint32_t longest = MIN((uint32_t)__builtin_popcount(run), self->count - 1);

        for (uint32_t length = longest; length > 0 && length + FIRST_LENGTHS > longest; length--) {
            way.count = 0;
            take(&way, row, run, length);
            complete_and_try(finder, &way);
        }
    }
}

/* In a long cabin, the shelves do not show the rows around those of the booking who sit already. */
static void list_rows(way_finder *finder) {
    const group *self = finder->group;
    const cabin_load *load = self->load;
    finder->row_count = 0;

    for (uint32_t i = 0; i < self->everyone.count && load->has_shelves; i++) {
        const passenger *member = self->everyone.people[i];
        seat_id seat = i < self->count ? earlier_seat_of(member) : member->seat;
        if (seat == NO_SEAT)
            continue;

        uint32_t end = MIN(ROW_OF(seat) + 2, (uint32_t)load->plane->row_count);
        for (uint32_t row = MAX(ROW_OF(seat), 1) - 1; row < end; row++)
            finder->rows[finder->row_count++] = row;
    }
    finder->row_count += load_candidates(load, self->members[0]->grade, finder->rows + finder->row_count);
}

static gw_status try_all_splits(const way_finder *finder, gw_reason *why) {
    const group *self = finder->group;
    bool is_whole = self->best_cost.comfort < self->least_for_children + COMFORT_SPLIT / 2;
    if (self->count == 1 || self->manner.only_in_a_run || (is_whole && !group_may_lack_escort(self, self->best_cost)))
        return GW_OK;

    size_t first_rows = MOST_FIRST_ROWS / (1 + self->count / MEMBERS_TO_HALVE_THEM);
    uint64_t last_work = self->load->work + MOST_WORK_ON_SPLITS;
    for (size_t i = 0; i < finder->row_count && self->load->work < last_work; i++) {
        if (i >= first_rows && !group_may_lack_escort(self, self->best_cost))
            break;
        try_splits(finder, finder->rows[i]);
        TRY(load_poll(self->load, why));
    }
    return GW_OK;
}

/* The shelves showed only a few of the rows. */
static gw_status try_every_row(const way_finder *finder, gw_reason *why) {
    group *self = finder->group;
    cabin_load *load = self->load;
    for (uint32_t row = 0; row < load->plane->row_count && !group_has_way(self); row++) {
        try_runs(self, row);
        try_splits(finder, row);
        load->work++;
        TRY(load_poll(load, why));
    }
    return GW_OK;
}

/* The seats of a row that might be had for less duty than this one: those that differ in being paid or accessible,
 * those that unlike it are promised to nobody, and in a revision any that are close by. */
static uint32_t alternatives_to(const group *self, seat_id seat, uint32_t row) {
    const cabin_load *load = self->load;
    bool is_close = row + 1 >= ROW_OF(seat) && row <= ROW_OF(seat) + 1;
    if (is_close && load->trip->is_revision && !self->party->was_together)
        return UINT32_MAX;

    uint32_t alternatives = 0;
    if (load->rows[ROW_OF(seat)].promised & BIT_OF(seat))
        alternatives = ~load->rows[row].promised;

    static const seat_tag owed_tags[] = {TAG_PAID, TAG_ACCESSIBLE};
    for (size_t i = 0; i < COUNT_OF(owed_tags); i++) {
        uint32_t tagged = load->plane->rows[row].tagged[owed_tags[i]];
        alternatives |= cabin_has_tag(load->plane, seat, owed_tags[i]) ? ~tagged : tagged;
    }
    return alternatives;
}

static void try_exchanges(const way_finder *finder, uint32_t index) {
    group *self = finder->group;
    part_way way = {.count = self->count};
    memcpy(way.seats, self->best, self->count * sizeof *way.seats);
    seat_id given_up = way.seats[index];

    for (size_t i = 0; i < finder->row_count; i++) {
        uint32_t row = finder->rows[i];
        uint32_t others = alternatives_to(self, given_up, row) & self->load->rows[row].open;
        if (!others)
            continue;

        way.seats[index] = given_up;
        FOR_EACH_COLUMN(column, others & usable_beside(self, row, &way)) {
            way.seats[index] = SEAT_AT(row, column);
            group_try(self, way.seats);
        }
    }
}

static gw_status exchange_seats(const way_finder *finder, gw_reason *why) {
    group *self = finder->group;
    int64_t duty_before = INT64_MAX;
    while (self->best_cost.duty > 0 && self->best_cost.duty < duty_before) {
        duty_before = self->best_cost.duty;
        for (uint32_t i = 0; i < self->count && self->best_cost.duty > 0; i++) {
            try_exchanges(finder, i);
            TRY(load_poll(self->load, why));
        }
    }
    return GW_OK;
}

gw_status group_find_best_way(group *self, gw_reason *why) {
    cabin_load *load = self->load;
    if (!self->count) { /* only infants, who need laps but no seats */
        group_try(self, self->best);
        return GW_OK;
    }

    way_finder finder;
    finder.group = self;
    list_rows(&finder);
    if (load->trip->is_revision)
        try_earlier_seats(&finder);
    for (size_t i = 0; i < finder.row_count; i++) {
        try_runs(self, finder.rows[i]);
        TRY(load_poll(load, why));
    }

    TRY(try_all_splits(&finder, why));
    if (load->has_shelves && !self->manner.only_in_a_run)
        TRY(try_every_row(&finder, why));

    if (!group_has_way(self) || self->count == 1 || self->manner.only_in_a_run)
        return GW_OK;
    return exchange_seats(&finder, why);
}
