#include "seat/audit.h"

#include "seat/audit_access.h"
#include "seat/audit_layout.h"

/* A held seat never moves, so what it breaks is only worth a warning. */
static gw_status fault(const flight *trip, const booking *party, const passenger *member, audit_options options,
                       gw_code code, const char *what, gw_reason *why) {
    char room[SEAT_NAME_SIZE];
    reason_set(why, GW_INVALID, code, "%s", "");
    flight_name(party, member, why);
    reason_append(why, "%s%s %s", member->seat == NO_SEAT ? "" : " in ",
                  cabin_seat_name(&trip->cabin, member->seat, room), what);
    if (member->seat != NO_SEAT)
        reason_add_cell(why, ROW_OF(member->seat), COLUMN_OF(member->seat));
    if (member->held == NO_SEAT || member->held != member->seat)
        return GW_INVALID;
    if (options.warnings)
        note(options.warnings, "%s; the seat is held, so clear it to have them moved.", why->message);
    return GW_OK;
}

const char *audit_exit_bar(const flight *trip, const booking *party, const passenger *member) {
    return member->age < trip->exit_age   ? "is too young for an exit seat"
           : member->has_reduced_mobility ? "has reduced mobility, so may not have an exit seat"
           : member->shuns_exit           ? "is marked no-exit, but has an exit seat"
           : party->has_child             ? "travels with a child or an infant, so may not have an exit seat"
                                          : NULL;
}

const char *audit_tag_bar(const cabin *plane, const passenger *member, seat_id seat) {
    if (member->is_child && cabin_has_tag(plane, seat, TAG_NO_CHILD))
        return "is a child, in a seat marked no-child";
    if (member->age < INFANT_UNDER && cabin_has_tag(plane, seat, TAG_NO_INFANT))
        return "is an infant, in a seat marked no-infant";
    return NULL;
}

static bool has_escort(const cabin *plane, const booking *party, const passenger *child) {
    /* An adult is nearly always listed close by, which matters in a very large booking. */
    for (uint32_t step = 1, own = (uint32_t)(child - party->members); step < 2 * party->count; step++) {
        uint32_t index = step % 2 ? own - (step + 1) / 2 : own + step / 2;
        const passenger *adult = index < party->count ? &party->members[index] : NULL;
        if (!adult || !is_adult(adult) || adult->seat == NO_SEAT || (child->with != NOBODY && child->with != index))
            continue;
        if (child->on_lap ? adult->seat == child->seat : audit_are_near(plane, adult->seat, child->seat))
            return true;
    }
    return false;
}

static gw_status audit_member(const flight *trip, const booking *party, const passenger *member, audit_options options,
                              gw_reason *why) {
    const cabin *plane = &trip->cabin;
    seat_id seat = member->seat;
#define REQUIRE(holds, code, what) TRY((holds) ? GW_OK : fault(trip, party, member, options, code, what, why))
    if (seat == NO_SEAT)
        return fault(trip, party, member, options, GW_CODE_UNSEATED, "has no seat", why);
    REQUIRE(member->held == NO_SEAT || member->held == seat, GW_CODE_MOVED, "has moved from the seat that they held");
    REQUIRE(member->on_lap || member->held == seat || row_free(cabin_row_of(plane, seat)) & BIT_OF(seat),
            GW_CODE_NOT_FREE, "has a seat that is not free");
    REQUIRE(!(cabin_row_of(plane, seat)->blocked & BIT_OF(seat)), GW_CODE_NOT_FREE, "has a seat that is blocked");
    REQUIRE(member->on_lap || cabin_class_of(plane, seat) == member->grade, GW_CODE_CLASS, "is not in their own class");
    REQUIRE(!cabin_has_tag(plane, seat, TAG_EXIT) || !audit_exit_bar(trip, party, member), GW_CODE_EXIT,
            audit_exit_bar(trip, party, member));
    REQUIRE(!audit_tag_bar(plane, member, seat), GW_CODE_TAG, audit_tag_bar(plane, member, seat));
    if (member->on_lap)
        REQUIRE(has_escort(plane, party, member), GW_CODE_INFANT, "is an infant, and not on the lap of their adult");
    else if (member->is_child && party->has_adult)
        REQUIRE(has_escort(plane, party, member), GW_CODE_CHILD,
                member->with == NOBODY ? "is a child, and not near an adult of the booking"
                                       : "is a child, and not near their own adult");
#undef REQUIRE
    return GW_OK;
}

gw_status audit_booking(const flight *trip, const booking *party, audit_options options, gw_reason *why) {
    bool has_new_seat = false;
    FOR_EACH_MEMBER(member, party)
        has_new_seat |= member->seat != member->held;
    FOR_EACH_MEMBER(member, party)
        if (member->seat != NO_SEAT || has_new_seat || !options.allows_unseated)
            TRY(audit_member(trip, party, member, options, why));
    return GW_OK;
}

typedef struct row_use {
    uint32_t sat_in, laps, held;
    uint32_t needed; /* by someone with reduced mobility who sits there */
} row_use;

static gw_status audit_sharing(const flight *trip, audit_options options, row_use *uses, gw_reason *why) {
    for (int held = 1; held >= 0; held--) /* so that the blame falls on a new seat */
        FOR_EACH_BOOKING(party, trip)
            FOR_EACH_MEMBER(member, party) {
                if (member->seat == NO_SEAT || (member->seat == member->held) != held)
                    continue;
                row_use *use = &uses[ROW_OF(member->seat)];
                uint32_t bit = BIT_OF(member->seat);
                if (member->on_lap && use->laps & audit_block(&trip->cabin, member->seat))
                    TRY(fault(trip, party, member, options, GW_CODE_INFANT, "is a second infant in one block of seats",
                              why));
                if (!member->on_lap && use->sat_in & bit)
                    TRY(fault(trip, party, member, options, GW_CODE_SHARED, "has a seat that somebody else has too",
                              why));
                *(member->on_lap ? &use->laps : &use->sat_in) |= bit;
                use->held |= held ? bit : 0;
                use->needed |= member->has_reduced_mobility && !member->on_lap ? bit : 0;
            }
    return GW_OK;
}

/* The accessible seats that are the seating's to give. */
typedef struct access_seats {
    seat_id *seats;
    size_t count, capacity;
    bool has_any[CABIN_MOST_CLASSES];   /* by class: if only on the map */
    bool has_spare[CABIN_MOST_CLASSES]; /* one of `seats` has not gone to someone who needs it */
    access_test *test;                  /* NULL until one is asked about */
} access_seats;

static gw_status find_access_seats(const cabin *plane, const row_use *uses, access_seats *found, pool *scratch,
                                   gw_reason *why) {
    for (size_t i = 0; i < plane->row_count; i++) {
        const cabin_row *row = &plane->rows[i];
        uint32_t usable = row_free(row) & ~row->tagged[TAG_EXIT] & ~uses[i].held;
        FOR_EACH_COLUMN(column, row->seats & row->tagged[TAG_ACCESSIBLE]) {
            uint32_t grade = cabin_class_of(plane, SEAT_AT(i, column));
            found->has_any[grade] = true;
            if (!(usable >> column & 1))
                continue;

            found->has_spare[grade] |= !(uses[i].needed >> column & 1);
            TRY_GROW(found->seats, found->capacity, found->count + 1, scratch, why);
            found->seats[found->count++] = SEAT_AT(i, column);
        }
    }
    return GW_OK;
}

/* For someone with reduced mobility who has an ordinary seat. */
static gw_status audit_claim(const flight *trip, const booking *party, const passenger *member, audit_options options,
                             access_seats *access, pool *scratch, gw_reason *why) {
    bool has_spare = access->has_spare[member->grade];
    if (has_spare && !access->test)
        TRY(access_test_open(&access->test, trip, options.knew_later_needs, scratch, why));

    for (size_t i = 0; i < access->count && has_spare && !access_test_is_spent(access->test); i++) {
        char name[SEAT_NAME_SIZE];
        if (!access_test_is_owed(access->test, party, member, access->seats[i]))
            continue;
        fault(trip, party, member, options, GW_CODE_ACCESSIBLE,
              "has reduced mobility, and did not get the accessible seat", why);
        reason_append(why, " %s, which their booking could take",
                      cabin_seat_name(&trip->cabin, access->seats[i], name));
        return GW_INVALID;
    }

    if (options.warnings && access->has_any[member->grade]) {
        fault(trip, party, member, options, GW_CODE_ACCESSIBLE, "has reduced mobility, but no accessible seat", why);
        note(options.warnings, "%s: %s.", why->message,
             has_spare ? "no way was found to give them one and keep the other rules" : "none is left");
    }
    return GW_OK;
}

static gw_status audit_cabin(const flight *trip, audit_options options, pool *scratch, gw_reason *why) {
    row_use *uses;
    TRY_NEW(uses, trip->cabin.row_count, scratch, why);
    TRY(audit_sharing(trip, options, uses, why));

    access_seats access = {0};
    TRY(find_access_seats(&trip->cabin, uses, &access, scratch, why));
    FOR_EACH_BOOKING(party, trip)
        FOR_EACH_MEMBER(member, party) {
            bool was_given_seat = !member->on_lap && member->seat != NO_SEAT && member->held == NO_SEAT;
            if (member->has_reduced_mobility && was_given_seat &&
                !cabin_has_tag(&trip->cabin, member->seat, TAG_ACCESSIBLE))
                TRY(audit_claim(trip, party, member, options, &access, scratch, why));
        }
    return GW_OK;
}

gw_status audit_flight(const flight *trip, audit_options options, gw_reason *why) {
    FOR_EACH_BOOKING(party, trip)
        TRY(audit_booking(trip, party, options, why));

    pool scratch = {0};
    gw_status status = audit_cabin(trip, options, &scratch, why);
    pool_free(&scratch);
    return status;
}
