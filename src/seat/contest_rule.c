/* The contest's rule: a row behind an exit if one has room, else any; of those the emptiest, then the nearest to an
 * exit; in it the best kind of seat; and of two such, the one on the emptier side. */
#include "seat/flight.h"

/* The higher the better, and 0 for a full row. */
static uint32_t rate_row(const cabin *plane, size_t row, uint32_t free, uint32_t distance) {
    bool is_behind_exit = row && !plane->rows[row - 1].seats;
    return free ? (uint32_t)is_behind_exit << 30 | (uint32_t)__builtin_popcount(free) << 24 |
                      (CABIN_MOST_ROWS - distance)
                : 0;
}

gw_status flight_seat_by_contest_rule(flight *self, pool *scratch, gw_reason *why) {
    static const uint32_t kinds[] = {1 << 4 | 1 << 6, 1 << 2 | 1 << 8, 1 << 0 | 1 << 10, 1 << 5, 1 << 1 | 1 << 9};
    const cabin *plane = &self->cabin;
    size_t count = plane->row_count, middle = count / 2;
    uint32_t *ratings;
    int64_t emptier_left = 0;
    TRY_NEW(ratings, count, scratch, why);
    for (size_t row = 0; row < count; row++) {
        const cabin_row *line = &plane->rows[row];
        size_t distance = row < middle ? MIN(row, middle - row) : MIN(row - middle, count - 1 - row);
        ratings[row] = rate_row(plane, row, row_free(line), (uint32_t)distance);
        emptier_left += __builtin_popcount(row_free(line) & line->layout->left) -
                        __builtin_popcount(row_free(line) & line->layout->right);
    }
    FOR_EACH_BOOKING(party, self) {
        uint32_t top = 0, row = 0, kind = 0;
        for (size_t other = 0; other < count; other++)
            top = MAX(top, ratings[other]);
        while (ratings[row] != top)
            row++;
        const cabin_layout *layout = plane->rows[row].layout;
        uint32_t free = row_free(&plane->rows[row]);
        for (const booking *earlier = self->bookings; earlier < party; earlier++)
            free &= ROW_OF(earlier->members->seat) == row ? ~BIT_OF(earlier->members->seat) : UINT32_MAX;
        while (kind + 1 < COUNT_OF(kinds) && !(free & kinds[kind]))
            kind++;
        uint32_t choice = free & kinds[kind], wanted = choice & (emptier_left >= 0 ? layout->left : layout->right);
        choice = wanted ? wanted : choice;
        party->members->seat = SEAT_AT(row, __builtin_ctz(choice));
        emptier_left += !!(choice & layout->right) - !!(choice & layout->left);
        ratings[row] = free == choice ? 0 : ratings[row] - (1 << 24);
    }
    return GW_OK;
}
