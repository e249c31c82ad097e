/* Who did not get what they booked: a seat at all, or the one that they paid for. */
#ifndef FORMAT_SEAT_SHORTFALLS_H
#define FORMAT_SEAT_SHORTFALLS_H

#include "format/seat/input.h"
#include "seat/answer.h"

/* Names everyone who has no seat, class by class. */
void seat_note_unseated(const seat_answer *answer, notes *summary);

/* Names the payers who have no paid seat, and counts the paid seats that went to others. Held seats do not count. */
void seat_warn_of_paid_seats(const seat_answer *answer, notes *warnings);

/* Nearly anything under `paid` counts as a payment, so this warns, once, of values such as "refunded". */
void seat_warn_of_doubtful_payments(const seat_input *given, notes *warnings);

#endif
