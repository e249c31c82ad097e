/* The seats are sorted by position, so that neighbours follow each other. A booking sat in one run if each of its seats
 * but the first was next to another of them. */
#include "format/seat/earlier/neighbours.h"

#include <stdlib.h>

#include "base/order.h"

typedef struct party_tally {
    uint32_t seats;
    uint32_t joins; /* pairs of those that were next in a run */
} party_tally;

static int by_position(const void *left, const void *right) {
    const old_seat *one = *(const old_seat *const *)left;
    const old_seat *other = *(const old_seat *const *)right;
    if (one->position.row != other->position.row)
        return one->position.row < other->position.row ? -1 : 1;

    int order = compare_numbers(one->position.place, other->position.place);
    return order ? order : (one > other) - (one < other);
}

/* For two of one booking who were next in a run. */
static bool was_escorted_by(const old_seat *child, const old_seat *neighbour) {
    bool is_theirs = may_escort(child->who.party, neighbour->who.member, child->who.member);
    return child->who.member->is_child && is_theirs && child->position.block == neighbour->position.block;
}

gw_status earlier_find_neighbours(flight *trip, const old_seat *seats, former_seat *kept, size_t count, pool *scratch,
                                  gw_reason *why) {
    const old_seat **sorted;
    party_tally *tallies;
    TRY_NEW(sorted, count, scratch, why);
    TRY_NEW(tallies, trip->booking_count, scratch, why);

    size_t sorted_count = 0;
    for (const old_seat *seat = seats; seat < seats + count; seat++)
        if (old_is_claimed(seat) && !seat->is_shared) {
            sorted[sorted_count++] = seat;
            tallies[seat->who.party - trip->bookings].seats++;
        }
    qsort(sorted, sorted_count, sizeof *sorted, by_position);

    for (size_t i = 1; i < sorted_count; i++) {
        const old_seat *left = sorted[i - 1];
        const old_seat *right = sorted[i];
        if (left->who.party != right->who.party || !old_are_in_run(left->position, right->position))
            continue;

        tallies[left->who.party - trip->bookings].joins++;
        kept[left - seats].was_beside_adult |= was_escorted_by(left, right);
        kept[right - seats].was_beside_adult |= was_escorted_by(right, left);
    }

    FOR_EACH_BOOKING(party, trip) {
        party_tally own = tallies[party - trip->bookings];
        party->was_together = own.joins > 0 && own.joins + 1 == own.seats;
    }
    return GW_OK;
}
