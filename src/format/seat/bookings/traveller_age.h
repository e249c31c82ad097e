/* A passenger's age, from up to three sources that may disagree: an age, a date of birth, and a type such as CHD. */
#ifndef FORMAT_SEAT_BOOKINGS_TRAVELLER_AGE_H
#define FORMAT_SEAT_BOOKINGS_TRAVELLER_AGE_H

#include "format/seat/bookings/traveller.h"

/* Is it such as 7, 1.5 or "18 months"? */
bool traveller_is_age(const char *text);

/* The same, where a plain number is in this unit, which is one of traveller_age_unit's. */
bool traveller_is_age_in(const char *text, unsigned unit);

/* How many of the unit that a header such as "Age (months)" names make a year; 0 if it names none, or years. */
unsigned traveller_age_unit(const char *header);

/* Has the header something in brackets that may be a unit, but is none that we know? */
bool traveller_age_unit_is_unknown(const char *header);

/* Sets `age`, `has_sure_age` and `on_lap`, and adds what the type means to `needs`, which may stand in for a type
 * themselves. Where the sources disagree, the passenger is taken for the younger, with a warning. */
gw_status traveller_read_age(const flight *trip, const traveller_words *words, stated_needs *needs, notes *warnings,
                             passenger *member, gw_reason *why);

#endif
