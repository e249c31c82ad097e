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

#endif
