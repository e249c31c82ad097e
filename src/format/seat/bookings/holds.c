#include "format/seat/bookings/holds.h"

#include "seat/audit/bars.h"

typedef enum header_trust { HEADERS_DOUBTED, HEADERS_TRUSTED } header_trust;

static bool is_age_sure(const passenger *member, header_trust trust) {
    return member->has_sure_age && (trust == HEADERS_TRUSTED || !member->has_doubted_header);
}

static bool has_sure_child(const passenger *members, uint32_t count, header_trust trust) {
    for (const passenger *member = members; member < members + count; member++)
        if (member->is_child && is_age_sure(member, trust))
            return true;
    return false;
}

static bool is_surely_barred(const flight *trip, const booking *party, const passenger *member, header_trust trust) {
    if (member->has_sure_need || (is_age_sure(member, trust) && member->age < trip->exit_age))
        return true;
    return party->has_child && has_sure_child(party->members, party->count, trust);
}

static bool holds_exit_seat(const flight *trip, const passenger *member) {
    return member->held != NO_SEAT && cabin_has_tag(&trip->cabin, member->held, TAG_EXIT);
}

static gw_status refuse_exit_seat(const flight *trip, const booking *party, const passenger *member, gw_reason *why) {
    const char *bar = audit_exit_bar(trip, party, member);
    assert(bar);

    char name[SEAT_NAME_SIZE];
    char who[FLIGHT_NAME_SIZE];
    reason_set_at(why, GW_BAD_INPUT, trip->file, member->line, GW_CODE_EXIT,
                  "%s holds %s, and %s; name another seat, or book them with none", flight_name(party, member, who),
                  cabin_seat_name(&trip->cabin, member->held, name), bar);
    reason_add_cell(why, ROW_OF(member->held), COLUMN_OF(member->held));
    return GW_BAD_INPUT;
}

static bool is_held_by_adult(const booking *party, seat_id seat) {
    FOR_EACH_MEMBER(member, party)
        if (is_adult(member) && member->held == seat)
            return true;
    return false;
}

/* The infant gives up the seat, and so waits for a lap like any other. */
static void release_lap(const flight *trip, passenger *infant, notes *warnings) {
    char name[SEAT_NAME_SIZE];
    note(warnings,
         "Line %" PRIu32 ": no adult of the infant's booking holds %s, so it is listed with an adult's seat instead. "
         "For a seat of its own, give it the type INS.",
         infant->line, cabin_seat_name(&trip->cabin, infant->held, name));

    infant->held = NO_SEAT;
    infant->seat = NO_SEAT;
}

gw_status booking_settle_holds(const flight *trip, booking *party, notes *warnings, gw_reason *why) {
    booking_note_ages(party, trip);

    FOR_EACH_MEMBER(member, party) {
        if (member->tells_of_young && !party->has_child)
            note(warnings,
                 "Line %" PRIu32 ": a need tells of a child or an infant, so it bars the exit row, but the booking has "
                 "none. Give each a row with its age or type.",
                 member->line);
        if (member->held == NO_SEAT)
            continue;

        if (holds_exit_seat(trip, member) && is_surely_barred(trip, party, member, HEADERS_DOUBTED))
            return refuse_exit_seat(trip, party, member, why);
        if (member->on_lap && party->has_adult && !is_held_by_adult(party, member->held))
            release_lap(trip, member, warnings);
    }
    return GW_OK;
}

gw_status booking_judge_change(const flight *trip, const booking *party, booking_change change, gw_reason *why) {
    const passenger *changed = party->members + change.first;
    bool brings_child = !change.is_move && has_sure_child(changed, change.count, HEADERS_TRUSTED);

    FOR_EACH_MEMBER(member, party) {
        if (!holds_exit_seat(trip, member))
            continue;

        bool is_changed = member >= changed && member < changed + change.count;
        if (brings_child || (is_changed && is_surely_barred(trip, party, member, HEADERS_TRUSTED)))
            return refuse_exit_seat(trip, party, member, why);
    }
    return GW_OK;
}

static gw_status refuse_second_holder(const flight *trip, const passenger *second, gw_reason *why) {
    /* All passengers are in one array, booking after booking, so this meets the other holder before the second. */
    const passenger *first = trip->bookings->members;
    while (first->held != second->held || first->on_lap)
        first++;
    assert(first < second);

    char name[SEAT_NAME_SIZE];
    reason_set_at(why, GW_BAD_INPUT, trip->file, second->line, GW_CODE_SEAT,
                  "%s is also held on line %" PRIu32 "; clear one of the two",
                  cabin_seat_name(&trip->cabin, second->held, name), first->line);
    reason_add_cell(why, ROW_OF(second->held), COLUMN_OF(second->held));
    return GW_BAD_INPUT;
}

gw_status bookings_refuse_seats_held_twice(const flight *trip, pool *owner, gw_reason *why) {
    uint32_t *held; /* for each row of the cabin */
    TRY_NEW(held, trip->cabin.row_count, owner, why);

    FOR_EACH_BOOKING(party, trip)
        FOR_EACH_MEMBER(member, party) {
            seat_id seat = member->held;
            if (seat == NO_SEAT || member->on_lap)
                continue;

            if (held[ROW_OF(seat)] & BIT_OF(seat))
                return refuse_second_holder(trip, member, why);
            held[ROW_OF(seat)] |= BIT_OF(seat);
        }
    return GW_OK;
}
