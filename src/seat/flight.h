/* A cabin and those who are to sit in it. */
#ifndef SEAT_FLIGHT_H
#define SEAT_FLIGHT_H

#include "base/notes.h"
#include "seat/cabin.h"

enum { ADULT_AGE = 18, INFANT_UNDER = 2, AGE_UNKNOWN = 200, FLIGHT_MOST_PASSENGERS = 1 << 22 };
enum { WISH_WINDOW = 1, WISH_AISLE = 2, WISH_FRONT = 4, WISH_LEGROOM = 8 };
#define NOBODY UINT32_MAX

/* What the search owes to someone with reduced mobility. Only the complete search can tell whether a booking is able to
 * take an accessible seat, so until it has run, any that is open is owed. */
typedef enum access_claim { CLAIM_IF_OPEN, CLAIM_FIRM, CLAIM_WAIVED } access_claim;

/* Where someone sat in the answer that is being revised. */
typedef struct former_seat {
    const char *name;      /* as that answer has it */
    seat_id seat;          /* today's seat of that name, whether free or not; NO_SEAT if there is none */
    uint8_t kind;          /* which of WISH_WINDOW, WISH_AISLE and WISH_LEGROOM it met */
    bool was_beside_adult; /* a child in a seat, beside an adult of theirs who still travels */
} former_seat;

typedef struct passenger {
    const char *name;           /* may be "" */
    const former_seat *earlier; /* NULL unless an earlier answer gave them a seat */
    uint32_t row;               /* in the table of bookings */
    uint32_t line;
    uint32_t with; /* their own adult's place in the booking, or NOBODY */
    seat_id held, seat;
    uint8_t age, grade, wishes;
    bool on_lap, is_child, has_reduced_mobility, shuns_exit, has_paid;
    bool is_medical, is_unaccompanied; /* as a need says; either comes with shuns_exit */

    /* The reader's own. Only what is sure is a ground for refusing a held seat. */
    bool has_sure_age, has_sure_need;
    bool has_doubted_header; /* over their age or their booking: it was guessed, or names a unit */
    bool tells_of_young;     /* a need speaks of a child or an infant, and they are not it */

    /* The search's own. */
    bool is_new;           /* they had no seat when it came to their booking */
    bool insists_on_adult; /* for now, a child must be near one even though its seat is held */
    bool shuns_paid;       /* for now, paid seats bar them */
    bool was_waived;       /* their claim was, while paid seats barred their booking */
    uint8_t claim;         /* an access_claim */
    seat_id proposed;      /* by the complete search; NO_SEAT if any will do */
} passenger;

typedef struct booking {
    const char *name; /* may be "" */
    passenger *members;
    uint32_t count;
    bool has_child, has_adult; /* the former counts infants too */
    bool was_together; /* those with an earlier seat, laps aside, are two or more, and sat in one unbroken run */
} booking;

typedef enum seat_rule {
    SEAT_RULE_PARTIES, /* parties together, children with their adults, exits and balance */
    SEAT_RULE_AIRLINE, /* one by one, by a fixed order of rows and seats; for single adults in an ABC.DEF.GHI cabin */
} seat_rule;

typedef enum seat_form {
    SEAT_FORM_MANIFEST, /* the cabin as a map, and then a line for each passenger */
    SEAT_FORM_LETTERS,  /* the seats alone, with a letter for each passenger, from a to z */
} seat_form;

typedef struct flight {
    cabin cabin;
    booking *bookings; /* earliest first */
    size_t booking_count, passenger_count;
    unsigned exit_age, child_under;
    bool is_revision; /* of an earlier answer */
    seat_rule rule;
    seat_form form;   /* how the answer is shown */
    const char *file; /* of the bookings, for messages */
} flight;

typedef struct seat_balance {
    uint64_t left, right, front, back;
} seat_balance;

static inline bool is_adult(const passenger *self) {
    return self->age >= ADULT_AGE;
}

/* Any adult of the booking will do, unless the child has its own. */
static inline bool may_escort(const booking *party, const passenger *adult, const passenger *child) {
    return is_adult(adult) && (child->with == NOBODY || adult == &party->members[child->with]);
}

/* NO_SEAT if they had none, or if the cabin no longer has it. */
static inline seat_id earlier_seat_of(const passenger *self) {
    return self->earlier ? self->earlier->seat : NO_SEAT;
}

static inline bool has_changed_seat(const passenger *self) {
    return self->earlier && (self->seat == NO_SEAT || self->seat != self->earlier->seat);
}

/* Which of WISH_WINDOW, WISH_AISLE and WISH_LEGROOM the seat meets. */
static inline unsigned kind_of_seat(const cabin *plane, seat_id seat) {
    const cabin_row *row = cabin_row_of(plane, seat);
    unsigned kind = 0;
    if (row_window_seats(row) & BIT_OF(seat))
        kind |= WISH_WINDOW;
    if (row_aisle_seats(row) & BIT_OF(seat))
        kind |= WISH_AISLE;
    if (row->tagged[TAG_LEGROOM] & BIT_OF(seat))
        kind |= WISH_LEGROOM;
    return kind;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name to declare */
#define FOR_EACH_MEMBER(member, party)                                                                                 \
    for (passenger *member = (party)->members; member && member < (party)->members + (party)->count; member++)
#define FOR_EACH_BOOKING(party, trip)                                                                                  \
    for (booking *party = (trip)->bookings; party && party < (trip)->bookings + (trip)->booking_count; party++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Sets what follows from the members' ages. */
void booking_note_ages(booking *self, const flight *trip);

/* Sets or clears `shuns_paid` for those who have not paid. */
void booking_bar_paid_seats(booking *self, bool is_barred);

/* For a message: "Ann (booking K1)", or as much of that as is known. With no member, the booking alone. */
enum { FLIGHT_NAME_SIZE = 140 };
const char *flight_name(const booking *party, const passenger *member, char buffer[FLIGHT_NAME_SIZE]);

/* Everyone's seat, by their row in the table. A load knows nothing of these. */
void flight_save_seats(const flight *self, seat_id *seats);
void flight_restore_seats(const flight *self, const seat_id *seats);

/* Seats that the map shows as taken count too. */
seat_balance flight_balance(const flight *self);

#endif
