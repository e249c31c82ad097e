#include "format/seat/earlier.h"

#include <stdlib.h>

#include "format/seat/same_passengers.h"
#include "seat/answer.h"

gw_status seat_read_revision(seat_input *self, workspace *work, gw_reason *why) {
    const option_values *options = &work->options;
    const input *file = option_file(options, OPTION_FROM, 0);
    flight *trip = &self->trip;
    bookings_table own;
    const bookings_table *earlier = &own;
    if (option_given(options, OPTION_BOOKINGS))
        TRY(seat_input_read_bookings(self, work, option_file(options, OPTION_BOOKINGS, 0), false, why));
    else if (option_given(options, OPTION_PASSENGERS))
        TRY(bookings_invent(trip, (size_t)option_number(options, OPTION_PASSENGERS), &work->memory, why));
    else {
        TRY(seat_input_read_bookings(self, work, file, true, why));
        earlier = self->list;
    }
    if (earlier == &own)
        TRY(seat_input_open_table(work, file, true, &own, why));
    TRY(table_require(&earlier->rows, COLUMN_SEAT, why));

    size_t *passenger_of;
    seat_answer index = {0};
    former_seat *seats;
    passenger_lists lists = {self->list, trip->passenger_count, earlier, .goes_by_id = true};
    TRY(find_same_passengers(lists, &work->memory, &passenger_of, why));
    TRY(seat_answer_index(&index, trip, &work->memory, why));
    TRY_NEW(seats, earlier->rows.row_count, &work->memory, why);

    trip->is_revision = true;
    self->newcomers = trip->passenger_count;
    for (size_t row = 0; row < earlier->rows.row_count; row++) {
        const char *name = table_value(&earlier->rows, row, COLUMN_SEAT);
        self->absentees += passenger_of[row] == SIZE_MAX;
        self->newcomers -= passenger_of[row] != SIZE_MAX;
        if (passenger_of[row] == SIZE_MAX || !*name)
            continue;

        seat_id seat = cabin_map_find(&self->map, text_of(name));
        seats[row] = (former_seat){name, seat, .kind = seat == NO_SEAT ? 0 : (uint8_t)kind_of_seat(&trip->cabin, seat)};
        index.travellers[passenger_of[row]].member->earlier = &seats[row];
    }

    FOR_EACH_BOOKING(party, trip) {
        party->was_together = party->count > 1;
        FOR_EACH_MEMBER(member, party) {
            if (!member->earlier)
                continue;
            const passenger *first = party->members;
            party->was_together &= first->earlier && atoi(first->earlier->name) == atoi(member->earlier->name);
        }
    }
    return GW_OK;
}
