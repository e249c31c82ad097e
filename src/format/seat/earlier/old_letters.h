/* What the letters that a list uses, such as the C of 14C, tell of the layout of one of its classes. */
#ifndef FORMAT_SEAT_EARLIER_OLD_LETTERS_H
#define FORMAT_SEAT_EARLIER_OLD_LETTERS_H

#include "format/seat/earlier/old_seat.h"
#include "format/text/listing.h"

/* The seats are those of a class, whose name may be "", and have been placed by today's rows where any fits. If it is
 * plain that they were laid out otherwise, this places them anew, and adds the layout to `guesses`. */
void letters_reconsider(const cabin *today, old_seats seats, const char *class_name, listing *guesses);

#endif
