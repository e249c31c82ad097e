/* A passenger's age, from up to three sources that may disagree: an age, a date of birth, and a type such as CHD. */
#ifndef FORMAT_SEAT_TRAVELLER_AGE_H
#define FORMAT_SEAT_TRAVELLER_AGE_H

#include "format/seat/traveller.h"

/* Sets `age` and `on_lap`. Where the sources disagree, the passenger is taken for the younger, with a warning. */
gw_status traveller_read_age(const flight *trip, const traveller_words *words, notes *warnings, passenger *member,
                             gw_reason *why);

#endif
