/* A seat of the answer that is being revised, in a cabin that may be gone. */
#ifndef FORMAT_SEAT_EARLIER_OLD_SEAT_H
#define FORMAT_SEAT_EARLIER_OLD_SEAT_H

#include "format/seat/seat_phrase.h"
#include "format/seat/split_name.h"
#include "format/seat/words.h"
#include "seat/answer.h"

/* Where it was. Seats of one row whose places differ by 1 were in a run, and also side by side if in one block. */
typedef struct old_position {
    uint64_t row;
    uint32_t place, block;
    uint8_t kind; /* as kind_of_seat gives it */
} old_position;

/* One for each row of the earlier answer. */
typedef struct old_seat {
    const char *name; /* "" if the passenger had none */
    seat_id today;    /* the seat of that name, or NO_SEAT */
    told_seat told;
    told_company company;
    text_span class_name; /* from the reason, or else the column; may be empty */
    traveller who;        /* all NULL if they no longer travel */
    bool is_shared;       /* someone else has the better claim to it, as an adult has over an infant on their lap */
    old_position position;
} old_seat;

/* Was it the own seat of somebody who still travels? */
static inline bool old_is_claimed(const old_seat *seat) {
    return *seat->name && seat->who.member && !seat->who.member->on_lap;
}

/* One whose position is being worked out. */
typedef struct named_seat {
    old_seat *seat;
    split_name name;
    uint64_t row;         /* the same for names of one row; no index of a cabin's row, even with one added to it */
    uint32_t nearest_row; /* of today's, by its index */
    uint32_t class_number;
    seat_id like; /* today's seat that it is taken to be like, or NO_SEAT */
} named_seat;

/* Some of those, in order of row and then of mark. */
typedef struct old_seats {
    named_seat *first, *end;
} old_seats;

/* NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a name to declare */
#define FOR_EACH_OLD_SEAT(one, seats) for (named_seat *one = (seats).first; one < (seats).end; one++)

/* Takes the first row from `*rest`, which is not empty. */
old_seats old_take_row(old_seats *rest);

/* `layout` has a character for each column, and a dot for an aisle. */
old_position old_position_in(text_span layout, size_t column, uint64_t row);

/* The same, for a seat that was like this one of today's. */
old_position old_position_today(const cabin *today, seat_id seat, uint64_t row);

static inline bool old_are_in_run(old_position left, old_position right) {
    return left.row == right.row && left.place + 1 == right.place;
}

#endif
