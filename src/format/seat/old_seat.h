/* A seat of the answer that is being revised, in a cabin that may be gone. */
#ifndef FORMAT_SEAT_OLD_SEAT_H
#define FORMAT_SEAT_OLD_SEAT_H

#include "format/seat/seat_phrase.h"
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
    traveller who;  /* all NULL if they no longer travel */
    bool is_shared; /* someone else has the better claim to it, as an adult has over an infant on their lap */
    old_position position;
} old_seat;

#endif
