#include "format/seat/earlier/obstacles.h"

#include "seat/audit/bars.h"

/* `held` has a mask for each of the cabin's rows. */
static const char *obstacle_to(const flight *trip, const uint32_t *held, const old_seat *old) {
    const cabin *plane = &trip->cabin;
    const passenger *member = old->who.member;
    seat_id seat = old->today;
    if (seat == NO_SEAT)
        return "is not in this cabin";

    const cabin_row *row = cabin_row_of(plane, seat);
    if (row->blocked & BIT_OF(seat))
        return "is blocked";
    if (cabin_class_of(plane, seat) != member->grade)
        return "is in another class";
    if (cabin_has_tag(plane, seat, TAG_EXIT) && audit_exit_bar(trip, old->who.party, member))
        return "is an exit seat";
    if (audit_tag_bar(plane, old->who.party, member, seat))
        return "is barred to them";

    /* A lap may well be in a seat that is held. */
    if (member->on_lap)
        return NULL;
    if (row->taken & BIT_OF(seat))
        return "is taken";
    return old->is_shared || held[ROW_OF(seat)] & BIT_OF(seat) ? "is someone else's" : NULL;
}

gw_status earlier_find_obstacles(seat_input *given, const old_seat *seats, size_t count, pool *scratch, pool *owner,
                                 gw_reason *why) {
    const flight *trip = &given->trip;
    uint32_t *held;
    TRY_NEW(held, trip->cabin.row_count, scratch, why);
    FOR_EACH_BOOKING(party, trip)
        FOR_EACH_MEMBER(member, party)
            if (member->held != NO_SEAT)
                held[ROW_OF(member->held)] |= BIT_OF(member->held);

    TRY_NEW(given->obstacles, trip->passenger_count, owner, why);
    for (const old_seat *seat = seats; seat < seats + count; seat++)
        if (*seat->name && seat->who.member && seat->who.member->held == NO_SEAT)
            given->obstacles[seat->who.member->row] = obstacle_to(trip, held, seat);
    return GW_OK;
}
