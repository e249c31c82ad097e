/* The audit has three parts: the rules that concern one booking; that no seat is shared, nor a block by two laps; and
 * that nobody goes without an accessible seat that they are owed. */
#include "seat/audit/audit.h"

#include "seat/audit/access.h"
#include "seat/audit/bars.h"
#include "seat/audit/layout.h"

/* The passenger whose seat is being judged. */
typedef struct subject {
    const flight *trip;
    const booking *party;
    const passenger *member;
    notes *warnings; /* may be NULL */
} subject;

static bool is_in_held_seat(const passenger *member) {
    return member->held != NO_SEAT && member->held == member->seat;
}

/* Sets the reason to "Ann (booking K1) in 14C", and then `what`. */
static void describe_fault(const subject *who, gw_code code, const char *what, gw_reason *why) {
    char whose[FLIGHT_NAME_SIZE];
    reason_set(why, GW_INVALID, code, "%s", flight_name(who->party, who->member, whose));

    seat_id seat = who->member->seat;
    if (seat != NO_SEAT) {
        char name[SEAT_NAME_SIZE];
        reason_append(why, " in %s", cabin_seat_name(&who->trip->cabin, seat, name));
        reason_add_cell(why, ROW_OF(seat), COLUMN_OF(seat));
    }
    reason_append(why, " %s", what);
}

/* A held seat never moves, so a rule that it breaks is only worth a warning, and the audit goes on with GW_OK. */
static gw_status report_fault(const subject *who, gw_code code, const char *what, gw_reason *why) {
    describe_fault(who, code, what, why);
    if (!is_in_held_seat(who->member))
        return GW_INVALID;

    if (who->warnings)
        note(who->warnings, "%s; the seat is held, so they stay there until you change it.", why->message);
    return GW_OK;
}

/* Was this infant put on the lap of someone who holds the seat? Then the warning about the seat is the holder's. */
static bool joins_held_seat(const subject *who) {
    const passenger *infant = who->member;
    if (!infant->on_lap || is_in_held_seat(infant))
        return false;

    FOR_EACH_MEMBER(other, who->party)
        if (is_in_held_seat(other) && other->seat == infant->seat)
            return true;
    return false;
}

/* Is the seat theirs to have? An infant on a lap goes wherever its adult does, in any class. */
static gw_status audit_seat(const subject *who, gw_reason *why) {
    const cabin *plane = &who->trip->cabin;
    const passenger *member = who->member;
    const cabin_row *row = cabin_row_of(plane, member->seat);
    uint32_t bit = BIT_OF(member->seat);

    if (member->held != NO_SEAT && member->held != member->seat)
        TRY(report_fault(who, GW_CODE_MOVED, "has moved from the seat that they held", why));
    if (!member->on_lap && !is_in_held_seat(member) && !(row_free(row) & bit))
        TRY(report_fault(who, GW_CODE_NOT_FREE, "has a seat that is not free", why));
    if ((row->blocked & bit) && !joins_held_seat(who))
        TRY(report_fault(who, GW_CODE_NOT_FREE, "has a seat that is blocked", why));
    if (!member->on_lap && cabin_class_of(plane, member->seat) != member->grade)
        TRY(report_fault(who, GW_CODE_CLASS, "is not in their own class", why));
    return GW_OK;
}

static gw_status audit_tags(const subject *who, gw_reason *why) {
    const cabin *plane = &who->trip->cabin;
    const passenger *member = who->member;

    if (cabin_has_tag(plane, member->seat, TAG_EXIT)) {
        const char *exit_bar = audit_exit_bar(who->trip, who->party, member);
        if (exit_bar)
            TRY(report_fault(who, GW_CODE_EXIT, exit_bar, why));
    }

    const char *tag_bar = audit_tag_bar(plane, who->party, member, member->seat);
    if (tag_bar)
        TRY(report_fault(who, GW_CODE_TAG, tag_bar, why));
    return GW_OK;
}

/* Is the booking's member at `index` an adult of this child, and near it, or under it if it is on a lap? */
static bool is_escort(const subject *who, uint32_t index) {
    const passenger *child = who->member;
    const passenger *adult = &who->party->members[index];
    if (!is_adult(adult) || adult->seat == NO_SEAT)
        return false;
    if (child->with != NOBODY && child->with != index)
        return false;

    if (child->on_lap)
        return adult->seat == child->seat;
    return audit_are_near(&who->trip->cabin, adult->seat, child->seat);
}

/* This looks outward from the child's place in the list. An adult is nearly always listed close by, which matters in a
 * very large booking. */
static bool has_escort(const subject *who) {
    uint32_t count = who->party->count;
    uint32_t own = (uint32_t)(who->member - who->party->members);
    for (uint32_t away = 1; away < count; away++) {
        if (away <= own && is_escort(who, own - away))
            return true;
        if (own + away < count && is_escort(who, own + away))
            return true;
    }
    return false;
}

static gw_status audit_escort(const subject *who, gw_reason *why) {
    const passenger *member = who->member;
    bool needs_escort = member->on_lap || (member->is_child && who->party->has_adult);
    if (!needs_escort || has_escort(who))
        return GW_OK;

    if (member->on_lap)
        return report_fault(who, GW_CODE_INFANT, "is an infant, and not on the lap of their adult", why);
    if (member->with == NOBODY)
        return report_fault(who, GW_CODE_CHILD, "is a child, and not near an adult of the booking", why);
    return report_fault(who, GW_CODE_CHILD, "is a child, and not near their own adult", why);
}

static gw_status audit_member(const subject *who, gw_reason *why) {
    if (who->member->seat == NO_SEAT)
        return report_fault(who, GW_CODE_UNSEATED, "has no seat", why);

    TRY(audit_seat(who, why));
    TRY(audit_tags(who, why));
    return audit_escort(who, why);
}

gw_status audit_booking(const flight *trip, const booking *party, audit_options options, gw_reason *why) {
    /* A booking may be left out only as a whole, with those of its members who hold seats still in them. */
    bool has_new_seat = false;
    FOR_EACH_MEMBER(member, party)
        has_new_seat |= member->seat != member->held;
    bool is_left_out = options.allows_unseated && !has_new_seat;

    FOR_EACH_MEMBER(member, party) {
        if (member->seat == NO_SEAT && is_left_out)
            continue;
        subject who = {.trip = trip, .party = party, .member = member, .warnings = options.warnings};
        TRY(audit_member(&who, why));
    }
    return GW_OK;
}

/* What the passengers make of one row, with a bit for each column. */
typedef struct row_use {
    uint32_t sat_in, laps, held;
    uint32_t needed; /* by someone with reduced mobility who sits there */
} row_use;

/* Adds the passenger to `uses`, and faults them if someone who was added earlier is in their way. */
static gw_status record_use(const subject *who, row_use *uses, gw_reason *why) {
    const passenger *member = who->member;
    row_use *use = &uses[ROW_OF(member->seat)];
    uint32_t bit = BIT_OF(member->seat);

    if (member->on_lap) {
        if (use->laps & audit_block(&who->trip->cabin, member->seat))
            TRY(report_fault(who, GW_CODE_INFANT, "is a second infant in one block of seats", why));
        use->laps |= bit;
    } else {
        if (use->sat_in & bit)
            TRY(report_fault(who, GW_CODE_SHARED, "has a seat that somebody else has too", why));
        use->sat_in |= bit;
        if (member->has_reduced_mobility)
            use->needed |= bit;
    }

    if (is_in_held_seat(member))
        use->held |= bit;
    return GW_OK;
}

/* Held seats are recorded first, so that the blame for a clash falls on a new seat. */
static gw_status audit_sharing(const flight *trip, notes *warnings, row_use *uses, gw_reason *why) {
    FOR_EACH_BOOKING(party, trip)
        FOR_EACH_MEMBER(member, party) {
            subject who = {.trip = trip, .party = party, .member = member, .warnings = warnings};
            if (is_in_held_seat(member))
                TRY(record_use(&who, uses, why));
        }

    FOR_EACH_BOOKING(party, trip)
        FOR_EACH_MEMBER(member, party) {
            subject who = {.trip = trip, .party = party, .member = member, .warnings = warnings};
            if (member->seat != NO_SEAT && !is_in_held_seat(member))
                TRY(record_use(&who, uses, why));
        }
    return GW_OK;
}

/* The accessible seats that are the seating's to give: free on the map, held by nobody, and not at an exit. */
typedef struct access_seats {
    seat_id *seats;
    size_t count, capacity;
    bool has_any[CABIN_MOST_CLASSES];   /* by class: the map has an accessible seat, whether to give or not */
    bool has_spare[CABIN_MOST_CLASSES]; /* by class: one of `seats` has not gone to someone who needs it */
    bool moves_others;                  /* other bookings may be moved to free one */
    access_test *test;                  /* NULL until one is asked about */
} access_seats;

static gw_status find_access_seats(const cabin *plane, const row_use *uses, access_seats *found, pool *scratch,
                                   gw_reason *why) {
    for (size_t i = 0; i < plane->row_count; i++) {
        const cabin_row *row = &plane->rows[i];
        uint32_t to_give = row_free(row) & ~row->tagged[TAG_EXIT] & ~uses[i].held;

        FOR_EACH_COLUMN(column, row->seats & row->tagged[TAG_ACCESSIBLE]) {
            seat_id seat = SEAT_AT(i, column);
            uint32_t grade = cabin_class_of(plane, seat);
            found->has_any[grade] = true;
            if (!(to_give & BIT_OF(seat)))
                continue;

            if (!(uses[i].needed & BIT_OF(seat)))
                found->has_spare[grade] = true;
            TRY_GROW(found->seats, found->capacity, found->count + 1, scratch, why);
            found->seats[found->count++] = seat;
        }
    }
    return GW_OK;
}

/* NO_SEAT if none can be shown to be owed. */
static seat_id find_owed_seat(const subject *who, const access_seats *access) {
    for (size_t i = 0; i < access->count && !access_test_is_spent(access->test); i++)
        if (access_test_is_owed(access->test, who->party, who->member, access->seats[i]))
            return access->seats[i];
    return NO_SEAT;
}

/* For someone with reduced mobility who was given an ordinary seat. */
static gw_status audit_claim(const subject *who, access_seats *access, pool *scratch, gw_reason *why) {
    uint32_t grade = who->member->grade;
    const char *excuse = "none is left";

    if (access->has_spare[grade]) {
        if (!access->test)
            TRY(access_test_open(&access->test, who->trip, access->moves_others, scratch, why));

        seat_id owed = find_owed_seat(who, access);
        if (owed != NO_SEAT) {
            char name[SEAT_NAME_SIZE];
            describe_fault(who, GW_CODE_ACCESSIBLE, "has reduced mobility, and did not get the accessible seat", why);
            reason_append(why, " %s, which their booking could take", cabin_seat_name(&who->trip->cabin, owed, name));
            return GW_INVALID;
        }
        excuse = "no way was found to give them one and keep the other rules";
    }

    if (who->warnings && access->has_any[grade]) {
        describe_fault(who, GW_CODE_ACCESSIBLE, "has reduced mobility, but no accessible seat", why);
        note(who->warnings, "%s: %s.", why->message, excuse);
    }
    return GW_OK;
}

static bool goes_without_access(const cabin *plane, const passenger *member) {
    bool was_given_seat = !member->on_lap && member->seat != NO_SEAT && member->held == NO_SEAT;
    return member->has_reduced_mobility && was_given_seat && !cabin_has_tag(plane, member->seat, TAG_ACCESSIBLE);
}

/* The rules that concern several bookings at once. */
static gw_status audit_cabin(const flight *trip, audit_options options, pool *scratch, gw_reason *why) {
    row_use *uses;
    TRY_NEW(uses, trip->cabin.row_count, scratch, why);
    TRY(audit_sharing(trip, options.warnings, uses, why));

    access_seats access = {.moves_others = options.knew_later_needs};
    TRY(find_access_seats(&trip->cabin, uses, &access, scratch, why));

    FOR_EACH_BOOKING(party, trip)
        FOR_EACH_MEMBER(member, party) {
            subject who = {.trip = trip, .party = party, .member = member, .warnings = options.warnings};
            if (goes_without_access(&trip->cabin, member))
                TRY(audit_claim(&who, &access, scratch, why));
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
