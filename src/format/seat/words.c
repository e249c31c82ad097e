#include "format/seat/words.h"

#include <stdio.h>

#include "format/text/text.h"

/* In a booking of millions, a child's adult is looked for only so many members away. */
enum { MOST_MEMBERS_AWAY = 4096 };

enum { NAME_WIDTH = 24, MOST_NAME_BYTES = 96 };

/* How each reason starts. Stored plans have these, and are known by them. */
typedef enum opening {
    ON_LAP,
    BESIDE,
    NEAR_ADULT,
    ALONE,
    WITH_PARTY,
    PARTY_SPLIT,
    NO_SEAT_FITS,
    BY_CONTEST,
    HELD,
    NOTHING_KNOWN,
    OPENINGS,
} opening;

static const char *const openings[OPENINGS] = {
    [ON_LAP] = "on the lap of ",
    [BESIDE] = "beside ",
    [NEAR_ADULT] = "near an adult of the booking",
    [ALONE] = "best seat left that keeps the balance",
    [WITH_PARTY] = "with their party",
    [PARTY_SPLIT] = "party split, as closely as there was room",
    [NO_SEAT_FITS] = "no seat: the booking does not fit",
    [BY_CONTEST] = "by the contest's rule",
    [HELD] = "held",
    [NOTHING_KNOWN] = SEAT_REASON_FILLER,
};

bool seat_is_reason(const char *text) {
    for (opening start = ON_LAP; start < OPENINGS; start++) {
        size_t size = strlen(openings[start]);
        bool takes_name = start == ON_LAP || start == BESIDE;
        if (strncmp(text, openings[start], size) == 0 && (takes_name || !text[size] || text[size] == ';'))
            return true;
    }
    return false;
}

const char *seat_passenger_name(const passenger *member, char buffer[VIEW_TEXT_SIZE]) {
    if (*member->name)
        return member->name;

    snprintf(buffer, VIEW_TEXT_SIZE, "Passenger %" PRIu32, member->row + 1);
    return buffer;
}

const char *seat_traveller_name(traveller one, char buffer[VIEW_TEXT_SIZE]) {
    if (!*one.party->name)
        return seat_passenger_name(one.member, buffer);

    char own[VIEW_TEXT_SIZE];
    snprintf(buffer, VIEW_TEXT_SIZE, "%.100s (booking %.40s)", seat_passenger_name(one.member, own), one.party->name);
    return buffer;
}

/* The adult whose lap a child is on, or who sits beside them; NULL if there is none. */
static const passenger *adult_by(traveller one) {
    const passenger *child = one.member;
    uint32_t own = (uint32_t)(child - one.party->members);
    uint32_t first = own - MIN(own, MOST_MEMBERS_AWAY);
    uint32_t end = MIN(one.party->count, own + MOST_MEMBERS_AWAY);

    for (uint32_t i = first; i < end; i++) {
        const passenger *adult = &one.party->members[i];
        bool may_escort = is_adult(adult) && (child->with == NOBODY || child->with == i);
        bool is_by = child->on_lap ? adult->seat == child->seat : seats_beside(adult->seat, child->seat);
        if (may_escort && is_by)
            return adult;
    }
    return NULL;
}

/* If there is an `adult`, their name goes after this. */
static const char *company_of(const cabin *plane, traveller one, const passenger *adult) {
    if (one.member->on_lap)
        return openings[ON_LAP];
    if (adult)
        return openings[BESIDE];
    if (one.member->is_child && one.party->has_adult)
        return openings[NEAR_ADULT];
    if (one.party->count == 1)
        return openings[ALONE];
    return openings[seat_is_together(plane, one.party) ? WITH_PARTY : PARTY_SPLIT];
}

static const char *access_of(const cabin *plane, const passenger *member) {
    if (!member->has_reduced_mobility)
        return "";
    return cabin_has_tag(plane, member->seat, TAG_ACCESSIBLE) ? "; accessible" : "; away from exits";
}

static const char *wishes_of(const cabin *plane, const passenger *member) {
    if (!member->wishes)
        return "";

    const cabin_row *row = cabin_row_of(plane, member->seat);
    uint32_t bit = BIT_OF(member->seat);
    unsigned met = 0;
    if (row_window_seats(row) & bit)
        met |= WISH_WINDOW;
    if (row_aisle_seats(row) & bit)
        met |= WISH_AISLE;
    if (row->tagged[TAG_LEGROOM] & bit)
        met |= WISH_LEGROOM;
    if (row->half > 0)
        met |= WISH_FRONT;
    return member->wishes & ~met ? "; wish not met" : "; as wished";
}

const char *seat_reason(const flight *trip, traveller one, char buffer[VIEW_TEXT_SIZE]) {
    const passenger *member = one.member;
    if (member->seat == NO_SEAT)
        return openings[NO_SEAT_FITS];
    if (trip->rule == SEAT_RULE_AIRLINE)
        return openings[BY_CONTEST];
    if (member->held != NO_SEAT)
        return openings[HELD];

    const passenger *adult = member->is_child ? adult_by(one) : NULL;
    text_span name = text_of("");
    if (adult)
        name = text_clip(text_of(*adult->name ? adult->name : "their adult"), NAME_WIDTH);

    const cabin *plane = &trip->cabin;
    snprintf(buffer, VIEW_TEXT_SIZE, "%s%.*s%s%s", company_of(plane, one, adult), (int)MIN(name.size, MOST_NAME_BYTES),
             name.bytes, access_of(plane, member), wishes_of(plane, member));
    return buffer;
}

static void note_passengers(const seat_answer *answer, notes *summary) {
    const flight *trip = answer->trip;
    size_t seated = 0;
    size_t held = 0;
    size_t parties = 0;
    size_t together = 0;
    FOR_EACH_BOOKING(party, trip) {
        parties += party->count > 1;
        together += party->count > 1 && seat_is_together(&trip->cabin, party);
        FOR_EACH_MEMBER(member, party) {
            seated += member->seat != NO_SEAT;
            held += member->held != NO_SEAT;
        }
    }
    note(summary, "Seated %zu of %zu passengers (%zu held), %s; checked. %zu of %zu parties sit in one run.", seated,
         trip->passenger_count, held, answer->method, together, parties);

    seat_balance balance = flight_balance(trip);
    note(summary,
         "Balance: %" PRIu64 " left, %" PRIu64 " right; %" PRIu64 " front, %" PRIu64 " back. This is no load sheet.",
         balance.left, balance.right, balance.front, balance.back);
}

void seat_note_answer(const seat_answer *answer, notes *summary) {
    const flight *trip = answer->trip;
    if (!answer->is_audited) {
        note(summary, "Seated %zu passenger%s %s.", trip->passenger_count, PLURAL(trip->passenger_count),
             answer->method);
        return;
    }

    note(summary, "The cabin has %" PRIu64 " seats, %" PRIu64 " of them free on the map.", trip->cabin.seat_count,
         trip->cabin.free_count);
    if (trip->passenger_count > 0)
        note_passengers(answer, summary);
}
