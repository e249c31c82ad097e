#include "seat/advice.h"

seat_mends seat_propose(const flight *trip, seating_options options) {
    const cabin *plane = &trip->cabin;
    uint64_t free_seats = 0;
    for (const cabin_row *row = plane->rows; row < plane->rows + plane->row_count; row++)
        free_seats += (uint64_t)__builtin_popcount(row_free(row) & row_in_class(row, plane->largest_class));

    return (seat_mends){
        .plans_together = options.as_booked,
        .single_adults = free_seats < trip->passenger_count ? free_seats : 0,
    };
}
