/* The contest's rule seats one passenger at a time:
 *
 *  1. A row directly behind an exit, if one has a free seat; else any row.
 *  2. Of those the emptiest, then the nearest to an exit, then the first.
 *  3. In it, the best kind of seat that is free.
 *  4. Of two such seats, the one on the emptier side of the cabin; or on the left, if neither is emptier.
 *
 * The cabin is always ABC.DEF.GHI, and its exits are its first, middle and last rows, which have no seats. */
#include "seat/contest_rule.h"

/* A row's rating is one number, so that finding the best of a million rows is a plain maximum. Each weight exceeds all
 * that the terms after it can add up to. The last term is how near the row is to an exit. */
enum { BEHIND_EXIT_WEIGHT = 1 << 30, FREE_SEAT_WEIGHT = 1 << 24, FULL_ROW_RATING = 0 };
_Static_assert((int)FREE_SEAT_WEIGHT > (int)CABIN_MOST_ROWS, "a free seat must outweigh any distance");

/* The bit of each letter's column. */
enum {
    SEAT_A = 1 << 0,
    SEAT_B = 1 << 1,
    SEAT_C = 1 << 2,
    SEAT_D = 1 << 4,
    SEAT_E = 1 << 5,
    SEAT_F = 1 << 6,
    SEAT_G = 1 << 8,
    SEAT_H = 1 << 9,
    SEAT_I = 1 << 10
};

static const uint32_t kinds_best_first[] = {SEAT_D | SEAT_F, SEAT_C | SEAT_G, SEAT_A | SEAT_I, SEAT_E, SEAT_B | SEAT_H};

static size_t distance_to_exit(const cabin *plane, size_t row) {
    size_t middle = plane->row_count / 2;
    size_t last = plane->row_count - 1;
    if (row < middle)
        return MIN(row, middle - row);
    return MIN(row - middle, last - row);
}

/* The higher the better. */
static uint32_t rate_row(const cabin *plane, size_t row) {
    uint32_t free = row_free(&plane->rows[row]);
    if (!free)
        return FULL_ROW_RATING;

    assert(row > 0); /* the first is an exit */
    uint32_t nearness = CABIN_MOST_ROWS - (uint32_t)distance_to_exit(plane, row);
    uint32_t rating = (uint32_t)__builtin_popcount(free) * FREE_SEAT_WEIGHT + nearness;
    if (!plane->rows[row - 1].seats)
        rating += BEHIND_EXIT_WEIGHT;
    return rating;
}

/* The maximum is found first and its place afterwards, because the compiler can vectorise a loop that keeps no index.
 */
static size_t find_best_row(const uint32_t *ratings, size_t count) {
    uint32_t best = FULL_ROW_RATING;
    for (size_t row = 0; row < count; row++)
        best = MAX(best, ratings[row]);
    assert(best != FULL_ROW_RATING);

    size_t row = 0;
    while (ratings[row] != best)
        row++;
    return row;
}

/* The row's free seats, less those that were given to the bookings before this one. */
static uint32_t seats_left_for(const flight *self, const booking *party, size_t row) {
    uint32_t free = row_free(&self->cabin.rows[row]);
    for (const booking *earlier = self->bookings; earlier < party; earlier++) {
        seat_id seat = earlier->members->seat;
        if (ROW_OF(seat) == row)
            free &= ~BIT_OF(seat);
    }
    return free;
}

/* Returns the bit of one of the free seats. */
static uint32_t choose_seat(uint32_t free, uint32_t emptier_side) {
    uint32_t best_kind = 0;
    for (size_t kind = 0; kind < COUNT_OF(kinds_best_first) && !best_kind; kind++)
        best_kind = free & kinds_best_first[kind];

    uint32_t on_emptier_side = best_kind & emptier_side;
    return on_emptier_side ? on_emptier_side : best_kind;
}

/* How many more of these seats are on the left than on the right. */
static int excess_on_left(const cabin_layout *layout, uint32_t seats) {
    return __builtin_popcount(seats & layout->left) - __builtin_popcount(seats & layout->right);
}

gw_status seat_by_contest_rule(flight *self, pool *scratch, gw_reason *why) {
    const cabin *plane = &self->cabin;
    uint32_t *ratings;
    TRY_NEW(ratings, plane->row_count, scratch, why);

    int64_t more_free_on_left = 0;
    for (size_t row = 0; row < plane->row_count; row++) {
        ratings[row] = rate_row(plane, row);
        more_free_on_left += excess_on_left(plane->rows[row].layout, row_free(&plane->rows[row]));
    }

    FOR_EACH_BOOKING(party, self) {
        size_t row = find_best_row(ratings, plane->row_count);
        const cabin_layout *layout = plane->rows[row].layout;
        uint32_t free = seats_left_for(self, party, row);
        uint32_t chosen = choose_seat(free, more_free_on_left >= 0 ? layout->left : layout->right);
        assert(__builtin_popcount(chosen) == 1);
        party->members->seat = SEAT_AT(row, __builtin_ctz(chosen));

        more_free_on_left -= excess_on_left(layout, chosen);
        if (chosen == free)
            ratings[row] = FULL_ROW_RATING;
        else
            ratings[row] -= FREE_SEAT_WEIGHT;
    }
    return GW_OK;
}
