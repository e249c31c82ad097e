#include "format/seat/words.h"

#include <stdio.h>

#include "format/seat/seat_phrase.h"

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
    KEPT,
    MOVED,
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
    [KEPT] = "kept their seat",
    [MOVED] = "moved from ",
};

bool seat_is_reason(const char *text) {
    for (opening start = ON_LAP; start < OPENINGS; start++) {
        size_t size = strlen(openings[start]);
        bool takes_name = start == ON_LAP || start == BESIDE || start == MOVED;
        if (strncmp(text, openings[start], size) == 0 && (takes_name || !text[size] || text[size] == ';'))
            return true;
    }
    return false;
}

told_company seat_reason_company(const char *reason) {
    if (text_starts_with(text_of(reason), openings[WITH_PARTY]))
        return TOLD_WITH_PARTY;
    return text_starts_with(text_of(reason), openings[BESIDE]) ? TOLD_BESIDE_ADULT : TOLD_NOTHING;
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
        bool is_by = child->on_lap ? adult->seat == child->seat : seats_beside(adult->seat, child->seat);
        if (may_escort(one.party, adult, child) && is_by)
            return adult;
    }
    return NULL;
}

/* A reason as it is being written: its parts, with "; " between. */
typedef struct reason_text {
    char *text; /* of VIEW_TEXT_SIZE bytes */
    size_t size;
} reason_text;

static void add_text(reason_text *self, text_span text) {
    size_t size = MIN(text.size, VIEW_TEXT_SIZE - 1 - self->size);
    memcpy(self->text + self->size, text.bytes, size);
    self->size += size;
    self->text[self->size] = '\0';
}

static void add_part(reason_text *self, const char *part) {
    if (self->size > 0)
        add_text(self, text_of("; "));
    add_text(self, text_of(part));
}

static void add_name(reason_text *self, const char *name) {
    text_span shown = text_clip(text_of(name), NAME_WIDTH);
    add_text(self, text_first(shown, MIN(shown.size, MOST_NAME_BYTES)));
}

static void add_history(reason_text *self, const passenger *member) {
    if (has_changed_seat(member)) {
        add_part(self, openings[MOVED]);
        add_name(self, member->earlier->name);
    } else if (member->earlier) {
        add_part(self, openings[KEPT]);
    }
}

static void add_company(reason_text *self, const cabin *plane, traveller one) {
    const passenger *member = one.member;
    const passenger *adult = member->is_child ? adult_by(one) : NULL;
    if (adult || member->on_lap) {
        add_part(self, openings[member->on_lap ? ON_LAP : BESIDE]);
        add_name(self, adult && *adult->name ? adult->name : "their adult");
    } else if (member->is_child && one.party->has_adult) {
        add_part(self, openings[NEAR_ADULT]);
    } else if (one.party->count > 1) {
        add_part(self, openings[seat_is_together(plane, one.party) ? WITH_PARTY : PARTY_SPLIT]);
    } else if (!member->earlier) {
        add_part(self, openings[ALONE]);
    }
}

static void add_access(reason_text *self, const cabin *plane, const passenger *member) {
    if (!member->has_reduced_mobility)
        return;

    if (cabin_has_tag(plane, member->seat, TAG_ACCESSIBLE))
        add_part(self, "accessible");
    else if (cabin_has_tag(plane, member->seat, TAG_EXIT)) /* only a held seat can be */
        add_part(self, "needs assistance");
    else
        add_part(self, "away from exits");
}

static void add_wishes(reason_text *self, const cabin *plane, const passenger *member) {
    unsigned met = kind_of_seat(plane, member->seat);
    if (cabin_row_of(plane, member->seat)->half > 0)
        met |= WISH_FRONT;
    if (member->wishes)
        add_part(self, member->wishes & ~met ? "wish not met" : "as wished");
}

static void add_payment(reason_text *self, const cabin *plane, const passenger *member) {
    if (member->on_lap)
        return;

    if (cabin_has_tag(plane, member->seat, TAG_PAID))
        add_part(self, member->has_paid ? "paid seat" : "paid seat, with no payment listed");
    else if (member->has_paid)
        add_part(self, "paid, but has no paid seat");
}

static void add_grounds(reason_text *self, const cabin *plane, traveller one) {
    const passenger *member = one.member;
    if (member->held != NO_SEAT) {
        add_part(self, openings[HELD]);
        add_access(self, plane, member);
    } else {
        add_history(self, member);
        add_company(self, plane, one);
        add_access(self, plane, member);
        add_wishes(self, plane, member);
    }
    add_payment(self, plane, member);
}

const char *seat_grounds(const flight *trip, traveller one, char buffer[VIEW_TEXT_SIZE]) {
    bool has_seat = one.member->seat != NO_SEAT;
    if (trip->rule == SEAT_RULE_AIRLINE)
        return openings[has_seat ? BY_CONTEST : NO_SEAT_FITS];

    reason_text reason = {.text = buffer};
    if (has_seat)
        add_grounds(&reason, &trip->cabin, one);
    else
        add_part(&reason, openings[NO_SEAT_FITS]);
    return buffer;
}

const char *seat_reason(const flight *trip, traveller one, char buffer[VIEW_TEXT_SIZE]) {
    const char *grounds = seat_grounds(trip, one, buffer);
    if (trip->rule == SEAT_RULE_AIRLINE)
        return grounds;

    /* The phrase is read back, so it is never the part that is cut. */
    reason_text reason = {.text = buffer, .size = strlen(buffer)};
    char phrase[SEAT_PHRASE_SIZE];
    text_span ending = text_of(seat_phrase_write(&trip->cabin, one.member, phrase));
    if (reason.size + ending.size >= VIEW_TEXT_SIZE)
        reason.size = seat_phrase_cut(buffer, VIEW_TEXT_SIZE - 1 - ending.size).size;
    add_text(&reason, ending);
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
