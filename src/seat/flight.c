#include "seat/flight.h"

#include <stdio.h>
#include <string.h>

void booking_note_ages(booking *self, const flight *trip) {
    self->has_child = false;
    self->has_adult = false;

    FOR_EACH_MEMBER(member, self) {
        member->is_child = member->age < trip->child_under || member->age < INFANT_UNDER;
        self->has_child |= member->is_child;
        self->has_adult |= is_adult(member);
    }
}

/* An infant on a lap goes wherever its adult does. */
void booking_bar_paid_seats(booking *self, bool is_barred) {
    FOR_EACH_MEMBER(member, self)
        member->shuns_paid = is_barred && !member->has_paid && !member->on_lap;
}

const char *flight_name(const booking *party, const passenger *member, char buffer[FLIGHT_NAME_SIZE]) {
    if (!member && *party->name) {
        snprintf(buffer, FLIGHT_NAME_SIZE, "booking %.60s", party->name);
        return buffer;
    }

    /* A booking with no name goes by its first member. */
    const passenger *named = member ? member : party->members;
    if (*named->name)
        snprintf(buffer, FLIGHT_NAME_SIZE, "%.60s", named->name);
    else
        snprintf(buffer, FLIGHT_NAME_SIZE, "passenger %" PRIu32, named->row + 1);

    size_t used = strlen(buffer);
    if (*party->name)
        snprintf(buffer + used, FLIGHT_NAME_SIZE - used, " (booking %.60s)", party->name);
    return buffer;
}

void flight_save_seats(const flight *self, seat_id *seats) {
    FOR_EACH_BOOKING(party, self)
        FOR_EACH_MEMBER(member, party)
            seats[member->row] = member->seat;
}

void flight_restore_seats(const flight *self, const seat_id *seats) {
    FOR_EACH_BOOKING(party, self)
        FOR_EACH_MEMBER(member, party)
            member->seat = seats[member->row];
}

static void add_to_balance(const cabin_row *row, uint32_t columns, seat_balance *balance) {
    balance->left += (uint64_t)__builtin_popcount(columns & row->layout->left);
    balance->right += (uint64_t)__builtin_popcount(columns & row->layout->right);

    if (row->half > 0)
        balance->front += (uint64_t)__builtin_popcount(columns);
    else if (row->half < 0)
        balance->back += (uint64_t)__builtin_popcount(columns);
}

seat_balance flight_balance(const flight *self) {
    const cabin *plane = &self->cabin;
    seat_balance balance = {0};
    for (size_t i = 0; i < plane->row_count; i++)
        add_to_balance(&plane->rows[i], plane->rows[i].taken, &balance);

    FOR_EACH_BOOKING(party, self)
        FOR_EACH_MEMBER(member, party) {
            if (member->seat == NO_SEAT || member->on_lap)
                continue;

            /* A held seat may show as taken, and then it has been counted. */
            const cabin_row *row = cabin_row_of(plane, member->seat);
            add_to_balance(row, BIT_OF(member->seat) & ~row->taken, &balance);
        }
    return balance;
}
