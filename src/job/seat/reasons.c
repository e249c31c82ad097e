/* The short reason that comes with each seat. It tells what is true of the seat, so it never depends on the search. */
#include "job/seat/state.h"
#include "seat/load.h"

bool seat_is_together(const cabin *plane, const booking *party) {
    uint32_t columns = 0, row = NOBODY;
    if (party->count > 2 * CABIN_MOST_WIDTH)
        return false;
    FOR_EACH_MEMBER(member, party) {
        if (member->seat == NO_SEAT || (row != NOBODY && row != ROW_OF(member->seat)))
            return false;
        row = ROW_OF(member->seat);
        columns |= BIT_OF(member->seat);
    }
    return columns && first_run(&plane->rows[row], columns) == columns;
}

static const passenger *adult_by(traveller one) {
    uint32_t own = (uint32_t)(one.member - one.party->members), reach = 4096;
    for (uint32_t i = own - MIN(own, reach); i < MIN(one.party->count, own + reach); i++) {
        const passenger *adult = &one.party->members[i];
        if (is_adult(adult) && (one.member->with == NOBODY || one.member->with == i) &&
            (one.member->on_lap ? adult->seat == one.member->seat : seats_beside(adult->seat, one.member->seat)))
            return adult;
    }
    return NULL;
}

const char *seat_reason(const seat_state *self, traveller one, char room[REASON_SIZE]) {
    const cabin *plane = &self->trip.cabin;
    const passenger *member = one.member, *adult = member->is_child && member->seat != NO_SEAT ? adult_by(one) : NULL;
    if (member->seat == NO_SEAT)
        return "no seat: the booking does not fit";
    if (self->contest.lines)
        return "by the contest's rule";
    if (member->held != NO_SEAT)
        return "held";
    const cabin_row *row = cabin_row_of(plane, member->seat);
    uint32_t bit = BIT_OF(member->seat);
    unsigned met = (row_window_seats(row) & bit ? WISH_WINDOW : 0) | (row_aisle_seats(row) & bit ? WISH_AISLE : 0) |
                   (row->tagged[TAG_LEGROOM] & bit ? WISH_LEGROOM : 0) | (row->half > 0 ? WISH_FRONT : 0);
    text_span name = text_clip(text_of(adult && *adult->name ? adult->name : adult ? "their adult" : ""), 24);
    const char *company = member->on_lap                             ? "on the lap of "
                          : adult                                    ? "beside "
                          : member->is_child && one.party->has_adult ? "near an adult of the booking"
                          : one.party->count == 1                    ? "best seat left that keeps the balance"
                          : seat_is_together(plane, one.party)       ? "with their party"
                                                                     : "party split, as closely as there was room";
    snprintf(room, REASON_SIZE, "%s%.*s%s%s", company, (int)MIN(name.size, 96), name.bytes,
             !member->has_reduced_mobility       ? ""
             : row->tagged[TAG_ACCESSIBLE] & bit ? "; accessible"
                                                 : "; away from exits",
             !member->wishes         ? ""
             : member->wishes & ~met ? "; wish not met"
                                     : "; as wished");
    return room;
}
