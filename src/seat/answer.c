#include "seat/answer.h"

#include "seat/load.h"
#include "seat/moves.h"

/* Each seat can also have an infant on a lap. */
enum { MOST_IN_ONE_ROW = 2 * CABIN_MOST_WIDTH };

gw_status seat_answer_index(seat_answer *self, const flight *trip, pool *owner, gw_reason *why) {
    self->trip = trip;
    TRY_NEW(self->travellers, trip->passenger_count, owner, why);
    TRY_NEW(self->assigned, trip->cabin.row_count, owner, why);

    FOR_EACH_BOOKING(party, trip)
        FOR_EACH_MEMBER(member, party) {
            assert(member->row < trip->passenger_count);
            self->travellers[member->row] = (traveller){party, member};
            if (member->seat != NO_SEAT)
                self->assigned[ROW_OF(member->seat)] |= BIT_OF(member->seat);
        }
    return trip->is_revision ? seat_list_moves(self, owner, why) : GW_OK;
}

bool seat_is_together(const cabin *plane, const booking *party) {
    if (party->count == 0 || party->count > MOST_IN_ONE_ROW)
        return false;

    uint32_t row = ROW_OF(party->members->seat);
    uint32_t columns = 0;
    FOR_EACH_MEMBER(member, party) {
        if (member->seat == NO_SEAT || ROW_OF(member->seat) != row)
            return false;
        columns |= BIT_OF(member->seat);
    }
    return first_run(&plane->rows[row], columns) == columns;
}
