#include "seat/flight.h"

void booking_study(booking *self, const flight *trip) {
    self->has_child = self->has_adult = false;
    FOR_EACH_MEMBER(member, self) {
        member->is_child = member->age < trip->child_under || member->age < INFANT_UNDER;
        self->has_child |= member->is_child;
        self->has_adult |= is_adult(member);
    }
}

void flight_name(const booking *party, const passenger *member, gw_reason *why) {
    const passenger *named = member ? member : party->members;
    if (!member && *party->name) {
        reason_append(why, "booking %.60s", party->name);
        return;
    }
    if (*named->name)
        reason_append(why, "%.60s", named->name);
    else
        reason_append(why, "passenger %" PRIu32, named->row + 1);
    if (*party->name)
        reason_append(why, " (booking %.60s)", party->name);
}

static void weigh(const cabin_row *row, uint32_t columns, seat_balance *balance) {
    balance->left += (uint64_t)__builtin_popcount(columns & row->layout->left);
    balance->right += (uint64_t)__builtin_popcount(columns & row->layout->right);
    balance->front += row->half > 0 ? (uint64_t)__builtin_popcount(columns) : 0;
    balance->back += row->half < 0 ? (uint64_t)__builtin_popcount(columns) : 0;
}

seat_balance flight_balance(const flight *self) {
    seat_balance balance = {0};
    for (size_t row = 0; row < self->cabin.row_count; row++)
        weigh(&self->cabin.rows[row], self->cabin.rows[row].taken, &balance);
    FOR_EACH_BOOKING(party, self)
        FOR_EACH_MEMBER(member, party)
            if (member->seat != NO_SEAT && !member->on_lap) {
                const cabin_row *row = cabin_row_of(&self->cabin, member->seat);
                weigh(row, BIT_OF(member->seat) & ~row->taken, &balance);
            }
    return balance;
}
