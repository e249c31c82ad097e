/* One passenger, from the words that describe them. */
#ifndef FORMAT_SEAT_BOOKINGS_TRAVELLER_H
#define FORMAT_SEAT_BOOKINGS_TRAVELLER_H

#include "format/seat/bookings/needs.h"
#include "format/seat/cabin/map.h"
#include "seat/flight.h"

/* None is NULL, but any may be "". */
typedef struct traveller_words {
    const char *age, *type, *seat, *class_name, *needs, *prefers;
    int years; /* from a date of birth; negative if there is none */

    /* Only a table has these. */
    unsigned age_unit;        /* how many of a plain number under `age` make a year; 0 for years */
    stated_needs other_needs; /* from its other columns */
} traveller_words;

/* `member` comes with its name, row and line. What is doubtful but can be read on the safe side gets a warning. */
gw_status traveller_read(const flight *trip, const cabin_map *map, traveller_words words, notes *warnings,
                         passenger *member, gw_reason *why);

/* The class that bookings mean by this name. Without one, `*found` is left as it was. */
bool traveller_find_class(const cabin *plane, text_span name, uint32_t *found);

/* Newcomers join the class of a booking's leader: the first adult of those whose class is known, or else the first of
 * any age. Give this each of those in turn, starting with no leader. */
static inline const passenger *traveller_choose_leader(const passenger *leader, const passenger *next) {
    return !leader || (is_adult(next) && !is_adult(leader)) ? next : leader;
}

/* For a booking whose members have all been read. Refuses an exit seat that is held by someone who surely may not have
 * one; where that is in doubt, the audit warns. An infant that is listed with the seat of no adult gives it up, with a
 * warning, if the booking has another lap. */
gw_status booking_settle_holds(const flight *trip, booking *party, notes *warnings, gw_reason *why);

/* Some members of a booking, to whom a live cabin's caller gives seats. */
typedef struct booking_change {
    uint32_t first, count;
    bool is_move; /* else they are new */
} booking_change;

/* A doubt about a header serves only to let a stored plan open. So this refuses an exit seat as booking_settle_holds
 * would with no such doubt, if the fault comes with the change. */
gw_status booking_judge_change(const flight *trip, const booking *party, booking_change change, gw_reason *why);

#endif
